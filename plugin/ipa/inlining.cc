/* Profile-guided inlining: the pass before GCC's inliner.

   optimize/ipa/inlining.c gives each call a growth limit from its measured or
   predicted hotness, and the calls that exceed it are rejected.  So are the
   calls for which inlining must not go beyond the baseline: calls of pinned
   functions, and calls that would enlarge the stack frames of a recursion.
   top-down-inlining.cc then inlines the accepted calls.  GCC's inliner gets
   the rest, such as the calls of unknown hotness.  */

#include "plugin/ipa/inlining.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/arguments.h"
#include "plugin/function-info.h"
#include "plugin/function-options.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/ipa/accepted-calls.h"
#include "plugin/ipa/baseline.h"
#include "plugin/ipa/call-graph.h"
#include "plugin/ipa/promotion/direct-calls.h"
#include "plugin/ipa/exports.h"
#include "plugin/ipa/hotness.h"
#include "plugin/ipa/promotion/indirect-call-promotion.h"
#include "plugin/ipa/options-editor.h"
#include "plugin/ipa/pinning.h"
#include "plugin/ipa/recursion.h"
#include "plugin/ipa/required-inlining.h"
#include "plugin/ipa/top-down-inlining.h"

extern "C"
{
#include "optimize/failure-reason.h"
#include "optimize/ipa/inlining.h"
#include "optimize/transformations.h"
}

/* Whether CALL is an inline candidate with a measured or predicted hotness.
   In a function that was measured not to be hot, only the calls that the
   baseline keeps need a decision.  */
static bool
hotness_known_p (cgraph_edge *call)
{
  return (has_measured_count_p (call->caller)
          || get_predicted_call_hotness (call)
          || (get_call_hotness (call) > 0
              && get_baseline_call_flags (call) == BASELINE_CALLED))
         && inline_candidate_p (call);
}

bool
may_need_inlining_p (cgraph_node *callee)
{
  for (cgraph_edge *call = callee->callees; call; call = call->next_callee)
    if (fndecl_built_in_p (call->callee->decl, BUILT_IN_CONSTANT_P))
      return true;
  return extern_inline_p (callee->decl);
}

/* Accept or reject each call in NODE, unless the user has set an inlining
   limit.  */
static void
decide_calls (cgraph_node *node)
{
  options_editor caller (node->decl);

  if (caller.set_by_user.x_param_max_inline_insns_auto
      || caller.set_by_user.x_param_max_inline_insns_single
      || caller.set_by_user.x_param_inline_min_speedup)
    return;
  if (get_function_info (node->decl).inline_limits_deferred_p ())
    {
      set_deferred_inline_limits (node->decl, caller.values);
      caller.commit ();
    }
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (hotness_known_p (call) && get_remaining_transformations () > 0)
      if (sp_failure_reason reason
          = decide_call (call, ipa_edge_within_scc (call));
          sp_failed_p (reason))
        reject_unless_exempt (call, reason);
}

/* Decide on the calls of all functions, and add the guarded direct calls.
   Callees go first, so that their sizes include what they will inline.  */
static void
prepare_calls ()
{
  required_call_prioritizer prioritizer;
  direct_call_guarder guarder;
  auto_vec<cgraph_node *> nodes = get_bottom_up_order ();
  auto_vec<cgraph_node *> order (symtab->cgraph_count);

  /* Compute the strongly connected components, for ipa_edge_within_scc.  */
  ipa_reduced_postorder (order.address (), true, nullptr);
  for (cgraph_node *node : nodes)
    {
      if (!inline_root_p (node))
        continue;
      if (transformation_requested_p (SP_TRANSFORM_INLINING))
        {
          prioritizer.process_function (node);
          if (may_optimize_p (node->decl)
              && !function_options_fixed_p (node->decl))
            decide_calls (node);
        }
      if (transformation_requested_p (SP_TRANSFORM_DIRECT_CALLS))
        guarder.process_function (node);
    }
  ipa_free_postorder_info ();
}

/* Whether the inliner would inline CALL only with a profile, under which a hot
   call gets an inline hint too.  This follows want_inline_small_function_p in
   GCC's ipa-inline.cc.  */
static bool
exceeds_baseline_limit_p (cgraph_edge *call)
{
  const ipa_hints static_hints = INLINE_HINT_indirect_call
                                 | INLINE_HINT_loop_iterations
                                 | INLINE_HINT_loop_stride;
  cgraph_node *callee = call->callee->ultimate_alias_target ();
  int limit = get_baseline_inline_limit (call);
  ipa_hints hints = estimate_edge_hints (call);

  if (hints & static_hints)
    limit *= SP_INLINE_HINT_FACTOR;
  if (hints & INLINE_HINT_builtin_constant_p)
    limit *= SP_INLINE_HINT_FACTOR;
  return estimate_edge_growth (call) >= limit && !DECL_EXTERNAL (callee->decl)
         && !(callee->can_remove_if_no_direct_calls_p ()
              && !growth_positive_p (callee, nullptr, INT_MIN));
}

/* Whether only its measured count could make the inliner inline CALL.  */
static bool
inlined_only_for_count_p (cgraph_edge *call)
{
  return has_measured_count_p (call->caller)
         && exceeds_baseline_limit_p (call);
}

/* Whether inlining CALL could go beyond the baseline.  That includes a call
   which the baseline inlines in only some contexts; complete_inlining later
   inlines it in those.  It cannot inline a function into itself, but a pinned
   function has the limits of the baseline anyway.  */
static bool
extra_inlining_p (cgraph_edge *call)
{
  if (!baseline_known_p ())
    return exceeds_baseline_limit_p (call);

  unsigned flags = get_baseline_call_flags (call);
  if (call->recursive_p () && pinned_p (call->caller->decl)
      && (flags & BASELINE_INLINED))
    return false;
  return flags != BASELINE_INLINED
         && !DECL_EXTERNAL (call->callee->ultimate_alias_target ()->decl);
}

/* Reject, with MESSAGE, each inline candidate that satisfies PREDICATE.  */
static void
reject_calls_if (bool predicate (cgraph_edge *), const char *message)
{
  cgraph_node *node;

  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    for (cgraph_edge *call = node->callees; call; call = call->next_callee)
      if (inline_candidate_p (call) && predicate (call))
        reject_call (call, sp_reject (message));
}

/* Whether CALL goes to a pinned function, and the baseline never inlines
   it.  */
static bool
extra_pinned_call_p (cgraph_edge *call)
{
  return get_baseline_call_flags (call) == BASELINE_CALLED
         && pinned_p (call->callee->ultimate_alias_target ()->decl);
}

/* Under LTO, no baseline has been computed yet.  Compute one that has the
   plugin's probabilities but GCC's own limits.  */
static void
compute_lto_baseline ()
{
  compute_baseline (BEFORE_INLINER);
  if (in_baseline_process_p ())
    reject_calls_if (inlined_only_for_count_p,
                     "only its measured count would allow it");
  else if (baseline_known_p ())
    {
      keep_exported_symbols ();
      propagate_pins ();
    }
}

/* A call of another unit arrives in the link with CIF_BODY_NOT_AVAILABLE,
   which is a final error.  Only the inliner itself would update that.  */
static void
update_cross_unit_calls ()
{
  cgraph_node *node;

  FOR_EACH_DEFINED_FUNCTION (node)
    for (cgraph_edge *call = node->callees; call; call = call->next_callee)
      if (call->inline_failed == CIF_BODY_NOT_AVAILABLE)
        initialize_inline_failed (call);
}

/* Undo the rejections of amend_inline_summaries.  They had to assume that any
   other unit completes a recursion, but the link can tell.  The inliner checks
   GCC's own reasons for CIF_UNSPECIFIED again.  */
static void
clear_streamed_rejections ()
{
  cgraph_node *node;

  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    for (cgraph_edge *call = node->callees; call; call = call->next_callee)
      if (call->inline_failed == CIF_UNSPECIFIED
          && has_measured_count_p (node))
        {
          call->inline_failed = CIF_FUNCTION_NOT_CONSIDERED;
          initialize_inline_failed (call);
        }
}

unsigned
prepare_inlining ()
{
  if (in_lto_p)
    {
      update_cross_unit_calls ();
      read_call_hotness ();
    }
  if (in_lto_p || flag_generate_lto)
    compute_lto_baseline ();
  if (in_baseline_process_p ())
    return 0;
  if (in_lto_p && baseline_known_p () && !gcc_has_feedback_p ())
    clear_streamed_rejections ();
  require_external_inlining ();
  reject_calls_if (extra_pinned_call_p,
                   "it is pinned, and the baseline does not inline it");
  if (!gcc_has_feedback_p ())
    prepare_calls ();
  if (baseline_known_p ()
      || transformation_requested_p (SP_TRANSFORM_INLINING))
    limit_recursive_frames (extra_inlining_p);
  if (in_lto_p)
    defer_top_down_inlining ();
  else
    inline_top_down ();
  return 0;
}

/* These changes are streamed with the summaries, so they also apply to an LTO
   link without the plugin.  */
void
amend_inline_summaries ()
{
  disable_fallback_speculation ();
  if (flag_generate_lto)
    write_call_hotness ();
  if (flag_generate_lto && options.profile_path && !gcc_has_feedback_p ())
    limit_recursive_frames (inlined_only_for_count_p);
}

bool
gate_inliner ()
{
  return (optimize || in_lto_p) && !flag_ltrans;
}
