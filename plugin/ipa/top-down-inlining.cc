/* Top-down inlining.  Callers are processed before their callees, so a callee
   is copied while nothing is inlined into it yet, and each call in the copy is
   then judged by its hotness in that context.  The rare callers of a function
   therefore get no copies of its hot callees, and neither does its out-of-line
   body once the hot callers have taken its count.

   For the same reason, the calls that the baseline inlines are inlined here
   too, before their callees grow.  */

#include "plugin/ipa/top-down-inlining.h"

#include "plugin/gating.h"
#include "plugin/ipa/accepted-calls.h"
#include "plugin/ipa/baseline.h"
#include "plugin/ipa/call-graph.h"
#include "plugin/ipa/inline-checks.h"
#include "plugin/ipa/inlining.h"
#include "plugin/ipa/pinning.h"
#include "plugin/ipa/required-inlining.h"

extern "C"
{
#include "optimize/ipa/recursion.h"
}

/* Ordered by descending priority.  */
using call_queue = fibonacci_heap<double, cgraph_edge>;

/* Whether the function FNDECL has been inlined into NODE.  */
static bool
contains_function_p (cgraph_node *node, tree fndecl)
{
  auto_vec<cgraph_node *, 16> worklist;

  for (worklist.safe_push (node); !worklist.is_empty ();)
    for (cgraph_edge *call = worklist.pop ()->callees; call;
         call = call->next_callee)
      if (!call->inline_failed)
        {
          if (call->callee->decl == fndecl)
            return true;
          worklist.safe_push (call->callee);
        }
  return false;
}

/* Whether the plugin may inline CALL although the baseline does not.  */
static bool
extra_candidate_p (cgraph_edge *call)
{
  tree root = get_outermost_caller (call)->decl;

  return accepted_call_p (call) && inline_candidate_p (call)
         && may_optimize_p (root) && !function_options_fixed_p (root)
         && may_optimize_p (call->callee->ultimate_alias_target ()->decl)
         && can_inline_p (call) && compatible_callee_p (call)
         && growth_allowed_p (call);
}

/* Inline the calls in NODE that the baseline inlines, transitively, and add
   the other candidates to QUEUE.  */
static void
expand_function (cgraph_node *node, call_queue &queue)
{
  for (cgraph_edge *call : inline_required_calls (node))
    if (extra_candidate_p (call))
      {
        sp_inline_candidate candidate = export_accepted_call (call);

        queue.insert (-sp_get_inline_priority (&candidate), call);
      }
}

/* Inline CALL, and ask the planner about the indirect calls that this makes
   direct.  Those have missed the analysis of recursions, so their callees must
   have small frames.  */
static void
inline_accepted_call (cgraph_edge *call)
{
  auto_vec<cgraph_edge *> new_calls;

  inline_call (call, true, &new_calls, nullptr, false);
  for (cgraph_edge *new_call : new_calls)
    if (new_call->callee && inline_candidate_p (new_call))
      {
        cgraph_node *callee = new_call->callee->ultimate_alias_target ();

        if (!sp_large_frame_p (
                ipa_fn_summaries->get (callee)->estimated_stack_size))
          decide_call (new_call, callee->callees || callee->indirect_calls);
      }
}

/* Return the budget of ROOT under GCC's limits on the growth of a function. */
static sp_inline_budget
get_function_budget (cgraph_node *root)
{
  const cl_optimization *limits = opts_for_fn (root->decl);
  long size = ipa_size_summaries->get (root)->size;

  return { MAX (limits->x_param_large_function_insns - size,
                size * limits->x_param_large_function_growth / 100),
           0 };
}

/* Return the planner's decision on CALL, which CANDIDATE describes, under the
   BUDGETS.  */
static sp_inline_decision
decide_within_budgets (cgraph_edge *call, const sp_inline_candidate &candidate,
                       std::initializer_list<sp_inline_budget> budgets)
{
  sp_inline_decision decision = get_inline_decision (call, candidate);

  for (const sp_inline_budget &budget : budgets)
    if (decision.action == SP_INLINE_ACCEPT
        && sp_failed_p (decision.failure
                        = sp_check_inline_budget (&budget, &candidate)))
      decision.action = SP_INLINE_REJECT;
  return decision;
}

/* Inline into ROOT, and charge UNIT_BUDGET.  */
static void
inline_into (cgraph_node *root, sp_inline_budget &unit_budget)
{
  call_queue queue (-__builtin_inf ());

  expand_function (root, queue);

  sp_inline_budget budget = get_function_budget (root);
  while (!queue.empty ())
    {
      cgraph_edge *call = queue.extract_min ();

      /* Inlining can change the options and the frame of ROOT.  */
      if (!extra_candidate_p (call))
        continue;

      sp_inline_candidate candidate = export_accepted_call (call);
      sp_inline_decision decision
          = decide_within_budgets (call, candidate, { unit_budget, budget });

      if (decision.action == SP_INLINE_ACCEPT && candidate.in_cycle
          && contains_function_p (call->callee->ultimate_alias_target (),
                                  root->decl))
        decision = { SP_INLINE_REJECT, 0,
                     sp_reject ("recursive inlining would use more stack") };
      if (decision.action == SP_INLINE_REJECT)
        reject_unless_exempt (call, decision.failure);
      if (decision.action != SP_INLINE_ACCEPT
          || !consume_transformation_limit ())
        continue;
      if (dump_enabled_p ())
        dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_call_location (call),
                         "staticprof: inlined %s into %s: growth %d is below "
                         "the limit of %d\n",
                         call->callee->name (), root->name (),
                         candidate.growth, decision.limit);

      bool is_moved
          = single_call_site_p (call->callee->ultimate_alias_target ());
      int old_size = ipa_size_summaries->get (root)->size;
      inline_accepted_call (call);
      expand_function (call->callee, queue);

      int growth = ipa_size_summaries->get (root)->size - old_size;
      budget.remaining_growth -= growth;
      if (!is_moved)
        unit_budget.remaining_growth -= growth;
    }
  ipa_update_overall_fn_summary (root);
}

/* Keep GCC's inliner from CALL, if inlining it would enlarge the callers of
   its caller, or keep them from inlining that.  */
static void
defer_call (cgraph_edge *call)
{
  cgraph_node *callee = call->callee->ultimate_alias_target ();

  if (extra_candidate_p (call) && estimate_edge_growth (call) > 0)
    {
      /* GCC's inliner removes external bodies, and the speculative calls that
         it does not inline.  */
      if (call->speculative || DECL_EXTERNAL (callee->decl))
        prioritize_call (call);
      else
        defer_accepted_call (call);
    }
  else if (inline_candidate_p (call) && !call->speculative
           && get_baseline_call_flags (call) == BASELINE_INLINED
           && single_call_site_p (callee) && !may_need_inlining_p (callee)
           && estimate_edge_growth (call) >= get_baseline_inline_limit (call))
    call->inline_failed = CIF_UNSPECIFIED;
}

void
defer_top_down_inlining ()
{
  for (cgraph_node *node : get_bottom_up_order ())
    if (inline_root_p (node) && !pinned_p (node->decl))
      {
        for (cgraph_edge *call = node->callees; call; call = call->next_callee)
          defer_call (call);
        ipa_update_overall_fn_summary (node);
      }
}

/* Resume the deferred calls, and plan BUDGET for the unit.  Return false if no
   call may be inlined beyond the baseline.  */
static bool
plan_unit_budget (sp_inline_budget &budget)
{
  auto_vec<sp_inline_candidate> candidates;
  long unit_size = 0;
  cgraph_node *node;

  FOR_EACH_DEFINED_FUNCTION (node)
    {
      for (cgraph_edge *call = node->callees; call; call = call->next_callee)
        {
          resume_deferred_call (call);
          if (extra_candidate_p (call)
              && get_baseline_call_flags (call) != BASELINE_INLINED)
            candidates.safe_push (export_accepted_call (call));
        }
      if (inline_root_p (node) && !DECL_EXTERNAL (node->decl))
        unit_size += ipa_size_summaries->get (node)->size;
    }
  if (candidates.is_empty ())
    return false;
  budget = sp_plan_inline_budget (candidates.address (), candidates.length (),
                                  MAX (unit_size, param_large_unit_insns)
                                      * param_inline_unit_growth / 100);
  return true;
}

unsigned
inline_top_down ()
{
  sp_inline_budget budget;

  if (!plan_unit_budget (budget))
    return 0;
  for (tree fndecl : get_top_down_declarations ())
    if (cgraph_node *node = cgraph_node::get (fndecl);
        inline_root_p (node) && !pinned_p (fndecl))
      inline_into (node, budget);
  return TODO_remove_functions;
}

bool
gate_deferred_inlining ()
{
  return in_lto_p && gate_inliner () && !in_baseline_process_p ();
}
