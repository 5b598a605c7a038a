/* Trace the path from a call to the return, and check that it has only code
   that GCC allows after a tail call.  */

#include "plugin/gimple/return-path.h"

#include "plugin/ipa/call-graph.h"

bool
empty_stmt_p (gimple *stmt)
{
  return is_gimple_debug (stmt) || gimple_clobber_p (stmt)
         || gimple_code (stmt) == GIMPLE_LABEL
         || gimple_code (stmt) == GIMPLE_NOP
         || gimple_code (stmt) == GIMPLE_PREDICT;
}

bool
sanitizer_epilogue_p (gimple *stmt)
{
  return gimple_call_internal_p (stmt, IFN_ASAN_MARK)
         || gimple_call_internal_p (stmt, IFN_TSAN_FUNC_EXIT)
         || gimple_call_builtin_p (stmt, BUILT_IN_TSAN_FUNC_EXIT);
}

bool
constant_condition_p (const gimple *stmt)
{
  const gcond *cond = dyn_cast<const gcond *> (stmt);

  return cond && (gimple_cond_true_p (cond) || gimple_cond_false_p (cond));
}

/* Return VALUE, with each PHI node on the path replaced by its argument for
   the path's edge.  */
tree
return_path::resolve_phis (tree value) const
{
  for (unsigned i = edges.length (); i-- > 0 && TREE_CODE (value) == SSA_NAME;)
    if (gphi *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (value)))
      if (gimple_bb (phi) == edges[i]->dest)
        value = PHI_ARG_DEF_FROM_EDGE (phi, edges[i]);
  return value;
}

/* Like resolve_phis, but also look through the copies that remain at -O0.  */
tree
return_path::resolve_copies (tree value) const
{
  for (unsigned i = 0; i < max_return_path_length; i++)
    {
      value = resolve_phis (value);
      if (TREE_CODE (value) != SSA_NAME
          || !gimple_assign_single_p (SSA_NAME_DEF_STMT (value)))
        break;
      value = gimple_assign_rhs1 (SSA_NAME_DEF_STMT (value));
    }
  return value;
}

/* Return true if STMT uses a value that is unavailable before the call.  */
bool
return_path::uses_result_p (gimple *stmt)
{
  ssa_op_iter iter;
  tree operand;

  FOR_EACH_SSA_TREE_OPERAND (operand, stmt, iter, SSA_OP_USE)
  if (unavailable.contains (resolve_phis (operand)))
    return true;
  return false;
}

/* Add STMT to the path.  Return true if it may follow a tail call.  */
bool
return_path::accept_stmt (gimple *stmt)
{
  bool must_tail = gimple_call_must_tail_p (call);

  if (empty_stmt_p (stmt) || (must_tail && sanitizer_epilogue_p (stmt)))
    return true;
  if (is_ctrl_stmt (stmt))
    return must_tail || constant_condition_p (stmt);
  pending.add (stmt);
  if (gasm *asm_stmt = dyn_cast<gasm *> (stmt))
    {
      if (!hoistable_p || !hoistable_p (asm_stmt) || uses_result_p (stmt))
        return false;
      hoistable_asms.safe_push (asm_stmt);
      return true;
    }
  if (!is_gimple_assign (stmt) || gimple_has_volatile_ops (stmt))
    return false;

  tree lhs = gimple_assign_lhs (stmt);
  bool is_copy = gimple_assign_single_p (stmt) || gimple_assign_cast_p (stmt);
  bool uses_result = uses_result_p (stmt);

  if (uses_result || gimple_vuse (stmt) || gimple_could_trap_p (stmt))
    unavailable.add (lhs);
  if (gimple_vuse (stmt))
    return auto_var_p (TREE_CODE (lhs) == SSA_NAME && SSA_NAME_VAR (lhs)
                           ? SSA_NAME_VAR (lhs)
                           : lhs)
           && auto_var_p (gimple_assign_rhs1 (stmt));

  if (must_tail && gimple_assign_rhs_code (stmt) == INTEGER_CST)
    cleanup_selectors.safe_push (stmt);

  /* Tail recursion elimination handles sums and products of the result.  */
  return is_copy || !uses_result || must_tail
         || (gimple_call_fndecl (call)
             && recursive_call_p (current_function_decl,
                                  gimple_call_fndecl (call)));
}

/* Return the edge by which the path leaves BB, or null if that is unknown.
   A cleanup branches on a constant that identifies the exit from its scope. */
edge
return_path::find_next_edge (basic_block bb) const
{
  gimple *last = gsi_stmt (gsi_last_nondebug_bb (bb));
  tree selector = NULL_TREE;

  if (single_succ_p (bb))
    return single_succ_edge (bb)->flags & EDGE_COMPLEX ? nullptr
                                                       : single_succ_edge (bb);
  if (gcond *cond = safe_dyn_cast<gcond *> (last))
    {
      tree lhs = resolve_copies (gimple_cond_lhs (cond));

      if (TREE_CODE (lhs) == INTEGER_CST)
        selector = fold_binary (gimple_cond_code (cond), boolean_type_node,
                                lhs, gimple_cond_rhs (cond));
    }
  else if (gswitch *switch_stmt = safe_dyn_cast<gswitch *> (last))
    selector = resolve_copies (gimple_switch_index (switch_stmt));
  return selector && TREE_CODE (selector) == INTEGER_CST
             ? find_taken_edge (bb, selector)
             : nullptr;
}

bool
return_path::trace_to_return ()
{
  basic_block bb = gimple_bb (call);
  gimple_stmt_iterator gsi = gsi_for_stmt (call);

  if (gimple_call_lhs (call))
    unavailable.add (gimple_call_lhs (call));
  gsi_next (&gsi);
  while (edges.length () < max_return_path_length)
    {
      for (; !gsi_end_p (gsi); gsi_next (&gsi))
        if (greturn *exit = dyn_cast<greturn *> (gsi_stmt (gsi)))
          return !gimple_return_retval (exit)
                 || !VOID_TYPE_P (gimple_call_return_type (call));
        else if (!accept_stmt (gsi_stmt (gsi)))
          return false;

      edge next = find_next_edge (bb);
      if (!next || next->dest->index == EXIT_BLOCK)
        return false;
      edges.safe_push (next);
      bb = next->dest;
      gsi = gsi_start_bb (bb);
    }
  return false;
}

bool
may_be_sibling_call_p (cgraph_edge *call, asm_predicate hoistable_p)
{
  if (gimple_call_must_tail_p (call->call_stmt))
    return true;
  if (!opt_for_fn (call->caller->decl, flag_optimize_sibling_calls))
    return false;
  push_cfun (DECL_STRUCT_FUNCTION (get_clone_root (call->caller)->decl));
  bool is_tail_call
      = return_path (call->call_stmt, hoistable_p).trace_to_return ();
  pop_cfun ();
  return is_tail_call;
}
