/* The conditions under which the plugin may inline a call itself.  GCC's own
   checks, can_inline_edge_p and can_inline_edge_by_limits_p, are private to
   ipa-inline.cc.  These are stricter, and GCC's inliner still sees the calls
   that they refuse.  */

#include "plugin/ipa/inline-checks.h"

#include "plugin/ipa/call-graph.h"

#define SAME(flag) (a->x_##flag == b->x_##flag)

/* Whether the options A and B give floating-point code the same semantics.  */
static bool
same_float_semantics_p (const cl_optimization *a, const cl_optimization *b)
{
  return SAME (flag_finite_math_only) && SAME (flag_signed_zeros)
         && SAME (flag_unsafe_math_optimizations) && SAME (flag_trapping_math)
         && SAME (flag_associative_math) && SAME (flag_reciprocal_math)
         && SAME (flag_rounding_math) && SAME (flag_signaling_nans)
         && SAME (flag_errno_math) && SAME (flag_fp_int_builtin_inexact)
         && same_complex_method_p (a, b);
}

/* Whether the options A and B give all code the same semantics.  */
static bool
same_semantics_p (const cl_optimization *a, const cl_optimization *b)
{
  return SAME (flag_wrapv) && SAME (flag_trapv) && SAME (flag_wrapv_pointer)
         && SAME (flag_non_call_exceptions) && SAME (flag_exceptions)
         && SAME (flag_delete_null_pointer_checks)
         && SAME (flag_pcc_struct_return) && SAME (flag_devirtualize)
         && same_float_semantics_p (a, b);
}

#undef SAME

/* Whether CALLEE conflicts with the EH personality or the floating-point
   options of CALLER.  Inlining another callee can have changed both.  */
static bool
conflicts_with_inlined_code_p (cgraph_node *callee, cgraph_node *caller)
{
  tree personality = DECL_FUNCTION_PERSONALITY (caller->decl);

  return (personality && DECL_FUNCTION_PERSONALITY (callee->decl)
          && DECL_FUNCTION_PERSONALITY (callee->decl) != personality)
         || (ipa_fn_summaries->get (caller)->fp_expressions
             && ipa_fn_summaries->get (callee)->fp_expressions
             && !same_float_semantics_p (opts_for_fn (caller->decl),
                                         opts_for_fn (callee->decl)));
}

bool
can_inline_p (cgraph_edge *call)
{
  cgraph_node *caller = get_outermost_caller (call);
  availability available;
  cgraph_node *callee
      = call->callee->ultimate_alias_target (&available, caller);
  const ipa_fn_summary *summary = ipa_fn_summaries->get (callee);

  if (!call->inline_failed || call->call_stmt_cannot_inline_p
      || (cgraph_inline_failed_type (call->inline_failed) == CIF_FINAL_ERROR
          && call->inline_failed != CIF_UNSPECIFIED)
      || available <= AVAIL_INTERPOSABLE || !callee->has_gimple_body_p ()
      || callee->calls_comdat_local || call->caller->thunk || !summary
      || !summary->inlinable || bound_to_other_unit_p (callee, caller)
      || conflicts_with_inlined_code_p (callee, caller)
      || !targetm.target_option.can_inline_p (caller->decl, callee->decl))
    return false;
  for (cgraph_node *outer = call->caller;; outer = outer->callers->caller)
    if (outer->decl == callee->decl)
      return false;
    else if (!outer->inlined_to)
      return true;
}

/* Whether FNDECL has an attribute that applies to its own code only.  */
static bool
has_code_attribute_p (tree fndecl)
{
  for (const char *name :
       { "no_sanitize", "no_sanitize_coverage", "strub", "transaction_pure" })
    if (lookup_attribute (name, DECL_ATTRIBUTES (fndecl))
        || lookup_attribute (name, TYPE_ATTRIBUTES (TREE_TYPE (fndecl))))
      return true;
  return false;
}

bool
compatible_callee_p (cgraph_edge *call)
{
  tree caller = get_outermost_caller (call)->decl;
  tree callee = call->callee->ultimate_alias_target ()->decl;

  return same_semantics_p (opts_for_fn (caller), opts_for_fn (callee))
         && opt_for_fn (caller, optimize) && opt_for_fn (callee, optimize)
         && !flag_tm && !has_code_attribute_p (caller)
         && !has_code_attribute_p (callee);
}

/* Whether the frame of the outermost caller stays within GCC's limits if CALL
   is inlined.  */
static bool
frame_within_limit_p (cgraph_edge *call)
{
  cgraph_node *root = get_outermost_caller (call);
  cgraph_node *callee = call->callee->ultimate_alias_target ();
  const cl_optimization *limits = opts_for_fn (root->decl);
  HOST_WIDE_INT caller_bytes
      = ipa_get_stack_frame_offset (call->caller)
        + ipa_size_summaries->get (call->caller)->estimated_self_stack_size;
  HOST_WIDE_INT root_bytes
      = ipa_size_summaries->get (root)->estimated_self_stack_size;
  HOST_WIDE_INT bytes
      = caller_bytes + ipa_fn_summaries->get (callee)->estimated_stack_size;

  return bytes <= ipa_fn_summaries->get (root)->estimated_stack_size
         || bytes <= limits->x_param_large_stack_frame
         || bytes <= root_bytes * (100 + limits->x_param_stack_frame_growth)
                         / 100;
}

bool
growth_allowed_p (cgraph_edge *call)
{
  const cl_optimization *caller = opts_for_fn (call->caller->decl);
  tree callee = call->callee->ultimate_alias_target ()->decl;

  return (DECL_DECLARED_INLINE_P (callee)
          || (caller->x_flag_inline_functions
              && caller->x_flag_inline_small_functions))
         && !lookup_attribute ("optimize", DECL_ATTRIBUTES (callee))
         && !lookup_attribute ("flatten", DECL_ATTRIBUTES (callee))
         && call->maybe_hot_p () && frame_within_limit_p (call);
}
