/* In `return a && f ()' and in `if (r) return r; return 0', a branch tests the
   result of a call, and both of its paths return that result.  Plain GCC
   removes the branch after the early stage, and then makes a tail call. Probes
   would prevent that, and a deep recursion would overflow the stack.  So in a
   recursion the branch is folded before probes are inserted, and its counts go
   to one edge.  Anywhere else they remain exact.  */

#include "plugin/instrument/result-tests.h"

#include "plugin/function-info.h"
#include "plugin/gimple/return-path.h"

namespace
{

/* A path from a branch to the return that has only conversions.  */
class result_path
{
public:
  /* Trace the path that starts with FIRST, and then the returned value back to
     its source.  Return false unless that is a constant or RESULT.  */
  bool trace (edge first, tree result);

  /* Return the constant that the path returns if its source is VALUE.  */
  tree evaluate (tree value) const;

  /* Make RESULT the source of the path, and valid for any of its values.  */
  void return_result (tree result);

  tree source = NULL_TREE;

  /* The PHI that has SOURCE as an argument, or null.  */
  gphi *source_phi = nullptr;

private:
  greturn *trace_edges (edge first);
  edge find_edge_into (basic_block bb) const;

  auto_vec<edge> edges;

  /* The SSA names that are computed from SOURCE, the returned one first.  */
  auto_vec<tree> names;
};

}

static bool
conversion_p (gimple *stmt)
{
  return gimple_assign_ssa_name_copy_p (stmt)
         || (is_gimple_assign (stmt)
             && CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (stmt)));
}

/* Return the first statement from GSI on that is neither empty nor a
   conversion, or null.  */
static gimple *
skip_conversions (gimple_stmt_iterator gsi)
{
  while (!gsi_end_p (gsi)
         && (empty_stmt_p (gsi_stmt (gsi)) || conversion_p (gsi_stmt (gsi))))
    gsi_next (&gsi);
  return gsi_stmt (gsi);
}

/* Record the edges of the path from FIRST.  Return its last statement, or null
   if it does anything but convert and return.  */
greturn *
result_path::trace_edges (edge first)
{
  for (edge e = first;
       edges.length () < max_return_path_length
       && !bb_has_abnormal_pred (e->dest) && !bb_has_eh_pred (e->dest);
       e = single_succ_edge (e->dest))
    {
      edges.safe_push (e);
      if (gimple *stmt = skip_conversions (gsi_start_bb (e->dest)))
        return dyn_cast<greturn *> (stmt);
      if (!single_succ_p (e->dest))
        break;
    }
  return nullptr;
}

edge
result_path::find_edge_into (basic_block bb) const
{
  for (edge e : edges)
    if (e->dest == bb)
      return e;
  return nullptr;
}

bool
result_path::trace (edge first, tree result)
{
  greturn *exit = trace_edges (first);

  source = exit ? gimple_return_retval (exit) : NULL_TREE;
  while (source && source != result && TREE_CODE (source) == SSA_NAME)
    {
      gimple *def = SSA_NAME_DEF_STMT (source);

      names.safe_push (source);
      source_phi = dyn_cast<gphi *> (def);
      if (edge e = source_phi ? find_edge_into (gimple_bb (def)) : nullptr)
        source = PHI_ARG_DEF_FROM_EDGE (source_phi, e);
      else
        source = conversion_p (def) ? gimple_assign_rhs1 (def) : NULL_TREE;
    }
  return source && (source == result || TREE_CODE (source) == INTEGER_CST);
}

tree
result_path::evaluate (tree value) const
{
  value = fold_convert (TREE_TYPE (source), value);
  for (unsigned i = names.length (); i-- > 0;)
    value = fold_convert (TREE_TYPE (names[i]), value);
  return value;
}

void
result_path::return_result (tree result)
{
  for (tree name : names)
    reset_flow_sensitive_info (name);
  if (source == result)
    return;

  gimple_stmt_iterator gsi = gsi_last_bb (edges[0]->src);
  tree value = make_ssa_name (TREE_TYPE (source));
  gsi_insert_before (&gsi, gimple_build_assign (value, NOP_EXPR, result),
                     GSI_SAME_STMT);

  /* Other paths may join this one, and must still return the constant.  */
  for (edge e : edges)
    if (e->dest == gimple_bb (source_phi))
      {
        SET_USE (PHI_ARG_DEF_PTR_FROM_EDGE (source_phi, e), value);
        break;
      }
    else if (!single_pred_p (e->dest))
      {
        gphi *phi = create_phi_node (copy_ssa_name (value), e->dest);

        for (edge pred : e->dest->preds)
          add_phi_arg (phi, pred == e ? value : source, pred,
                       UNKNOWN_LOCATION);
        value = gimple_phi_result (phi);
      }
}

/* Whether COND compares a constant for equality with the result of the call
   that precedes it, which may be part of a recursion.  */
static bool
tests_recursive_call_p (gcond *cond)
{
  tree result = gimple_cond_lhs (cond);
  gcall *call = TREE_CODE (result) == SSA_NAME
                    ? dyn_cast<gcall *> (SSA_NAME_DEF_STMT (result))
                    : nullptr;

  if (!call || gimple_call_internal_p (call)
      || gimple_bb (call) != gimple_bb (cond)
      || TREE_CODE (gimple_cond_rhs (cond)) != INTEGER_CST
      || (gimple_cond_code (cond) != EQ_EXPR
          && gimple_cond_code (cond) != NE_EXPR))
    return false;

  gimple_stmt_iterator gsi = gsi_for_stmt (call);
  tree callee = gimple_call_fndecl (call);
  gsi_next (&gsi);
  return skip_conversions (gsi) == cond
         && (!callee || get_function_info (callee).recursive_p ());
}

/* If the path of COND for unequal operands can return the right value for all
   of them, make COND always take it.  */
static void
fold_result_test (gcond *cond)
{
  tree result = gimple_cond_lhs (cond), constant = gimple_cond_rhs (cond);
  tree type = TREE_TYPE (result);
  bool tests_equality = gimple_cond_code (cond) == EQ_EXPR;
  result_path equal, unequal;
  edge true_edge, false_edge;

  extract_true_false_edges_from_block (gimple_bb (cond), &true_edge,
                                       &false_edge);
  if (!equal.trace (tests_equality ? true_edge : false_edge, result)
      || !unequal.trace (tests_equality ? false_edge : true_edge, result)
      || !tree_int_cst_equal (
          unequal.evaluate (constant),
          equal.evaluate (equal.source == result ? constant : equal.source)))
    return;

  /* A constant can stand for the result if that has only one other value.  */
  if (unequal.source != result
      && !(unequal.source_phi && TYPE_PRECISION (type) == 1
           && INTEGRAL_TYPE_P (TREE_TYPE (unequal.source))
           && tree_int_cst_equal (
               unequal.evaluate (fold_unary (BIT_NOT_EXPR, type, constant)),
               unequal.evaluate (unequal.source))))
    return;

  unequal.return_result (result);
  if (tests_equality)
    gimple_cond_make_false (cond);
  else
    gimple_cond_make_true (cond);
  update_stmt (cond);
}

void
fold_redundant_result_tests ()
{
  basic_block bb;

  if (!optimize || !flag_optimize_sibling_calls
      || !get_function_info ().recursive_p ())
    return;
  FOR_EACH_BB_FN (bb, cfun)
    if (gcond *cond = safe_dyn_cast<gcond *> (gsi_stmt (gsi_last_bb (bb))))
      if (tests_recursive_call_p (cond))
        fold_result_test (cond);
}
