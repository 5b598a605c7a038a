/* The planner's decisions on inline candidates.  A call is first judged by its
   total hotness.  Inlining a function copies its calls, and a call that is hot
   in total may be rare in most contexts, so each copy of an accepted call is
   exported again.  */

#include "plugin/ipa/accepted-calls.h"

#include "plugin/ipa/baseline.h"
#include "plugin/ipa/call-graph.h"
#include "plugin/ipa/hotness.h"
#include "plugin/ipa/inlining.h"
#include "plugin/tuning/tuning.h"
#include "plugin/unit-info.h"

struct accepted_call
{
  bool in_cycle; /* Of the call graph.  */
  bool is_deferred;
};

/* Indexed by cgraph_edge::get_uid.  */
struct accepted_call_table : hash_map<int_hash<int, -1, -2>, accepted_call>
{
};

static accepted_call *
find_accepted_call (cgraph_edge *call)
{
  return current_unit->accepted_calls
             ? current_unit->accepted_calls->get (call->get_uid ())
             : nullptr;
}

void
reject_unless_exempt (cgraph_edge *call, sp_failure_reason reason)
{
  cgraph_node *callee = call->callee->ultimate_alias_target ();

  if (growth_positive_p (callee, nullptr, INT_MIN)
      && !may_need_inlining_p (callee))
    reject_call (call, reason);
}

/* Return the time that inlining CALL saves, divided by the time of the call
   statement.  The excess over 1 comes from known arguments.  */
static double
estimate_relative_saving (cgraph_edge *call)
{
  sreal unspecialized_time;
  sreal time = estimate_edge_time (call, &unspecialized_time);

  return 1
         + MAX ((unspecialized_time - time).to_double (), 0)
               / MAX (ipa_call_summaries->get (call)->call_stmt_time, 1);
}

/* Return the predicted hotness of CALL in its inline stack, or 0.  */
static double
get_predicted_context_hotness (cgraph_edge *call)
{
  const double *predicted = get_predicted_call_hotness (call);
  double hotness = predicted ? *predicted : 0;

  for (cgraph_node *node = call->caller; node->inlined_to;
       node = node->callers->caller)
    if (const double *outer = get_predicted_call_hotness (node->callers))
      hotness = sp_limit_predicted_hotness (
          hotness, call->sreal_frequency ().to_double (), *outer,
          node->callers->sreal_frequency ().to_double ());
  return hotness;
}

static sp_inline_candidate
export_inline_candidate (cgraph_edge *call, bool in_cycle)
{
  sp_inline_candidate candidate = {};

  candidate.predicted_hotness = get_predicted_context_hotness (call);
  candidate.is_predicted = get_predicted_call_hotness (call)
                           && !get_outermost_caller (call)->count.ipa_p ();
  candidate.hotness = candidate.is_predicted ? candidate.predicted_hotness
                                             : get_call_hotness (call);
  candidate.baseline_limit = get_baseline_inline_limit (call);
  candidate.in_cycle = in_cycle;
  candidate.is_pure
      = flags_from_decl_or_type (call->callee->decl) & (ECF_CONST | ECF_PURE);
  candidate.growth = estimate_edge_growth (call);
  candidate.relative_saving = estimate_relative_saving (call);
  candidate.baseline_keeps_call
      = get_baseline_call_flags (call) == BASELINE_CALLED
        || get_baseline_stack_flags (call) == BASELINE_CALLED;
  return candidate;
}

sp_inline_decision
get_inline_decision (cgraph_edge *call, const sp_inline_candidate &candidate)
{
  return sp_decide_inlining (
      &candidate, get_tuned_growth_budget (call->caller->decl, "inlining="));
}

/* The edge duplication hook.  */
static void
copy_acceptance (cgraph_edge *original, cgraph_edge *copy, void *)
{
  if (const accepted_call *entry = find_accepted_call (original))
    current_unit->accepted_calls->put (copy->get_uid (),
                                       accepted_call (*entry));
}

sp_failure_reason
decide_call (cgraph_edge *call, bool in_cycle)
{
  sp_inline_decision decision
      = get_inline_decision (call, export_inline_candidate (call, in_cycle));

  if (decision.action == SP_INLINE_ACCEPT)
    {
      if (!current_unit->accepted_calls)
        symtab->add_edge_duplication_hook (copy_acceptance, nullptr);
      get_or_create (current_unit->accepted_calls)
          .put (call->get_uid (), { in_cycle, false });
    }
  return decision.failure;
}

bool
accepted_call_p (cgraph_edge *call)
{
  return find_accepted_call (call);
}

void
defer_accepted_call (cgraph_edge *call)
{
  find_accepted_call (call)->is_deferred = true;
  call->inline_failed = CIF_UNSPECIFIED;
}

void
resume_deferred_call (cgraph_edge *call)
{
  accepted_call *entry = find_accepted_call (call);

  if (entry && std::exchange (entry->is_deferred, false)
      && call->inline_failed == CIF_UNSPECIFIED)
    call->inline_failed = CIF_FUNCTION_NOT_CONSIDERED;
}

sp_inline_candidate
export_accepted_call (cgraph_edge *call)
{
  return export_inline_candidate (call, find_accepted_call (call)->in_cycle);
}
