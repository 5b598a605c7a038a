/* Inline every call that the baseline inlines.  _FORTIFY_SOURCE checks,
   overflow warnings, sibling calls and the success of some links depend on
   that, however rarely the profile says that the call is executed.

   The top-down inliner does most of that, if it runs.  The remaining calls are
   inlined after GCC's inliner.  */

#include "plugin/ipa/required-inlining.h"

#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/ipa/baseline.h"
#include "plugin/ipa/call-graph.h"
#include "plugin/ipa/inline-checks.h"
#include "plugin/ipa/inlining.h"

extern "C"
{
#include "optimize/ipa/inlining.h"
}

void
require_external_inlining ()
{
  cgraph_node *node;

  /* The inliner removes external bodies, so a later pass would be too late. */
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (DECL_EXTERNAL (node->decl) && may_need_inlining_p (node)
        && (get_baseline_symbol_flags (node)
            & (BASELINE_INLINED | BASELINE_CALLED | BASELINE_SELF_INLINED))
               == BASELINE_INLINED)
      DECL_DISREGARD_INLINE_LIMITS (node->decl) = true;
}

/* Whether the program may need CALL to be inlined, or inlining could expose a
   constant size or the address of an object to the callee.  */
static bool
may_require_inlining_p (cgraph_edge *call)
{
  cgraph_node *callee = call->callee->ultimate_alias_target ();

  if (!callee->definition
      && (fndecl_built_in_p (callee->decl)
          || DECL_IN_SYSTEM_HEADER (callee->decl)))
    return false;
  for (unsigned i = 0; i < gimple_call_num_args (call->call_stmt); i++)
    if (is_gimple_min_invariant (gimple_call_arg (call->call_stmt, i)))
      return true;
  return callee->definition && may_need_inlining_p (callee);
}

/* Raise the count of the block of CALL to MIN_COUNT, unless it is zero.  */
static void
raise_call_count (cgraph_edge *call, profile_count min_count)
{
  basic_block bb = gimple_bb (call->call_stmt);

  if (bb->count.nonzero_p () && bb->count < min_count)
    bb->count = min_count;
}

unsigned
raise_cold_call_counts ()
{
  cgraph_node *node;

  FOR_EACH_DEFINED_FUNCTION (node)
    {
      if (!has_ssa_body_p (node) || !may_optimize_p (node->decl)
          || node->count.ipa_p () || !node->count.nonzero_p ())
        continue;

      /* Twice the count below which GCC considers a call cold.  */
      profile_count min_count = node->count.apply_scale (
          2, MAX (param_hot_bb_frequency_fraction, 2));
      for (cgraph_edge *call = node->callees; call; call = call->next_callee)
        if (may_require_inlining_p (call))
          raise_call_count (call, min_count);
      push_cfun (DECL_STRUCT_FUNCTION (node->decl));
      cgraph_edge::rebuild_edges ();
      pop_cfun ();
    }
  return 0;
}

void
prioritize_call (cgraph_edge *call)
{
  /* The estimate can change by 1 through rounding.  */
  int growth = estimate_edge_growth (call);
  int &size = ipa_call_summaries->get (call)->call_stmt_size;

  size = MAX (size + growth + 1, 0);
}

static bool
object_size_builtin_p (tree fndecl)
{
  return fndecl_built_in_p (fndecl, BUILT_IN_NORMAL)
         && strstr (IDENTIFIER_POINTER (DECL_NAME (fndecl)), "_object_size");
}

void
required_call_prioritizer::process_function (cgraph_node *node)
{
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    {
      cgraph_node *callee = call->callee->ultimate_alias_target ();
      bool is_inlined = get_baseline_call_flags (call) == BASELINE_INLINED;
      bool is_fortified = is_inlined && fortified_functions.contains (callee);

      if (is_fortified || object_size_builtin_p (callee->decl))
        fortified_functions.add (node);
      if (is_inlined && may_optimize_p (node->decl)
          && inline_candidate_p (call) && !ipa_edge_within_scc (call)
          && (is_fortified
              || estimate_edge_growth (call)
                     < SP_INLINE_HINT_FACTOR
                           * get_baseline_inline_limit (call)))
        prioritize_call (call);
    }
  ipa_update_overall_fn_summary (node);
}

/* Whether the baseline inlines CALL, whose inline stack has STACK_FLAGS.  */
static bool
inlined_by_baseline_p (cgraph_edge *call, unsigned stack_flags)
{
  if ((stack_flags & (BASELINE_INLINED | BASELINE_PARTIAL))
      == BASELINE_INLINED)
    return true;

  /* Otherwise the callee may be split differently from the baseline, or the
     caller may have been inlined into a new context.  */
  return (stack_flags ? stack_flags & BASELINE_INLINED
                      : get_baseline_call_flags (call) == BASELINE_INLINED)
         && !calls_own_part_p (call) && compatible_callee_p (call)
         && (estimate_edge_growth (call) < get_baseline_inline_limit (call)
             || single_call_site_p (call->callee->ultimate_alias_target ()));
}

static void
inline_if_required (cgraph_edge *call)
{
  if (!can_inline_p (call)
      || !inlined_by_baseline_p (call, get_baseline_stack_flags (call)))
    return;
  if (dump_enabled_p ())
    dump_printf_loc (MSG_NOTE, get_call_location (call),
                     "staticprof: %s inlined, as in the baseline\n",
                     call->callee->name ());
  inline_call (call, true, nullptr, nullptr, false);
}

auto_vec<cgraph_edge *>
inline_required_calls (cgraph_node *node)
{
  auto_vec<cgraph_edge *> remaining_calls;
  auto_vec<cgraph_node *> worklist;

  for (worklist.safe_push (node); !worklist.is_empty ();)
    for (cgraph_edge *call = worklist.pop ()->callees; call;
         call = call->next_callee)
      {
        inline_if_required (call);
        if (call->inline_failed)
          remaining_calls.safe_push (call);
        else
          worklist.safe_push (call->callee);
      }
  return remaining_calls;
}

bool
gate_required_inlining ()
{
  return baseline_known_p () || in_baseline_process_p ();
}

unsigned
complete_inlining ()
{
  if (in_baseline_process_p ())
    finish_baseline_process ();
  for (tree fndecl : get_top_down_declarations ())
    if (cgraph_node *node = cgraph_node::get (fndecl); inline_root_p (node))
      {
        inline_required_calls (node);
        if (inlined_as_in_baseline_p (node))
          get_function_info (fndecl).mark_baseline_inlining ();
      }
  return TODO_remove_functions;
}
