/* A direct call that a comparison of addresses guards, built by GCC's
   gimple_ic.  The original call remains as the fallback, so the result is
   correct whichever function is called at run time.  */

#include "plugin/ipa/promotion/guarded-call.h"

#include "plugin/gcc/functions.h"
#include "plugin/gcc/probability.h"

const char *
check_guardable_call (gcall *call)
{
  if (stmt_can_make_abnormal_goto (call))
    return "the call has an abnormal edge";

  /* Such a call may be in the arm of an if-conversion candidate.  */
  if (!gimple_vdef (call))
    return "the call is const or pure";
  if (gimple_call_noreturn_p (call) || gimple_call_chain (call)
      || gimple_call_must_tail_p (call))
    return "the call is noreturn or musttail, or has a static chain";
  return nullptr;
}

bool
direct_call_differs_p (tree fndecl)
{
  for (const char *name :
       { "always_inline", "error", "target_clones", "warning" })
    if (lookup_attribute (name, DECL_ATTRIBUTES (fndecl)))
      return true;
  return fndecl_built_in_p (fndecl)
         || (flags_from_decl_or_type (fndecl)
             & (ECF_NORETURN | ECF_RETURNS_TWICE));
}

bool
interposable_p (cgraph_node *node)
{
  return node->get_availability () <= AVAIL_INTERPOSABLE;
}

bool
can_have_local_alias_p (cgraph_node *node)
{
  return !node->can_be_discarded_p () && !node->thunk
         && !has_quoted_name_p (node->decl) && TARGET_SUPPORTS_ALIASES;
}

cgraph_node *
get_local_symbol (cgraph_node *node)
{
  return interposable_p (node)
             ? dyn_cast<cgraph_node *> (node->noninterposable_alias ())
             : node;
}

gcall *
insert_guarded_call (gcall *call, cgraph_node *target, double probability)
{
  free_dominance_info (CDI_DOMINATORS);
  gcall *direct_call
      = gimple_ic (call, target, from_double (probability, ADJUSTED));

  /* gimple_ic does not put the copy into a must-not-throw region.  */
  if (lookup_stmt_eh_lp (call) < 0)
    maybe_duplicate_eh_stmt (direct_call, call);

  /* The attributes of the target may constrain its arguments, and callers that
     never reach the direct call may violate those constraints.  */
  suppress_warning (direct_call);
  mark_virtual_operands_for_renaming (cfun);
  return direct_call;
}

void
extend_guard (gcall *direct_call, gcall *fallback, cgraph_node *symbol)
{
  basic_block bb = split_edge (single_pred_edge (gimple_bb (direct_call)));
  gimple_stmt_iterator gsi = gsi_last_bb (bb);
  auto load_address = [&] (cgraph_node *node)
    {
      tree address = make_ssa_name (ptr_type_node);

      gsi_insert_after (
          &gsi,
          gimple_build_assign (address, build_fold_addr_expr (node->decl)),
          GSI_NEW_STMT);
      return address;
    };
  tree address = load_address (symbol);
  tree local_address = load_address (get_local_symbol (symbol));
  edge success = single_succ_edge (bb);

  gsi_insert_after (&gsi,
                    gimple_build_cond (EQ_EXPR, local_address, address,
                                       NULL_TREE, NULL_TREE),
                    GSI_NEW_STMT);
  success->flags = EDGE_TRUE_VALUE;
  success->probability = profile_probability::very_likely ();
  make_edge (bb, gimple_bb (fallback), EDGE_FALSE_VALUE)->probability
      = success->probability.invert ();
}
