/* Inlining policy.  The inline limit of a call grows with the square root of
   its hotness, up to a maximum; that of a moderately hot measured call grows
   only linearly.  The increase is proportional to growth=.  A call that the
   baseline may inline never has a limit below that at -O2.  */

#include "optimize/ipa/inlining.h"

#include "optimize/params.h"
#include "support/memory.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

/* The value of growth= at which the parameters apply unscaled.  */
static const double reference_growth_percent = 30;

static int
get_predicted_limit (const struct sp_inline_candidate *call, double hotness,
                     int growth_percent)
{
  double bonus = sp_params.inline_predicted_size_factor * sqrt (hotness)
                 - call->baseline_limit;

  return call->baseline_limit
         + (int)(SP_CLAMP (bonus, 0, sp_params.inline_predicted_max_bonus)
                 * growth_percent / reference_growth_percent);
}

static int
get_measured_limit (const struct sp_inline_candidate *call, int growth_percent)
{
  double gain = call->hotness * call->relative_saving;
  double bonus = SP_MIN (sp_params.inline_measured_size_per_hotness * gain,
                         sp_params.inline_measured_size_factor * sqrt (gain));

  return call->baseline_limit
         + (int)(SP_MIN (bonus, sp_params.inline_measured_max_bonus)
                 * growth_percent / reference_growth_percent);
}

static bool
rare_call_p (const struct sp_inline_candidate *call)
{
  if (call->is_predicted)
    return call->hotness < sp_params.inline_min_predicted_hotness;
  return call->hotness < sp_params.inline_min_hotness
         && call->predicted_hotness < sp_params.inline_min_predicted_hotness;
}

static int
get_inline_limit (const struct sp_inline_candidate *call, int growth_percent)
{
  /* The baseline may inline up to the hinted limit.  If the callee is pure, an
     if-conversion candidate may depend on that to stay branch-free.  */
  int min_limit = call->is_pure ? SP_INLINE_HINT_FACTOR * call->baseline_limit
                                : call->baseline_limit;

  /* GCC would inline such a call if the profile made it look hot, or if the
     baseline only ran out of its budget.  */
  if (call->baseline_keeps_call && rare_call_p (call))
    return 1;

  /* Without counts, each call in a recursion appears as hot as the first.  */
  if (call->in_cycle && call->is_predicted)
    return min_limit;
  if (call->is_predicted)
    return get_predicted_limit (call, call->hotness, growth_percent);

  int predicted_limit
      = get_predicted_limit (call, call->predicted_hotness, growth_percent);
  min_limit = SP_MAX (min_limit, predicted_limit);

  int limit = get_measured_limit (call, growth_percent);
  return SP_MAX (limit, min_limit);
}

struct sp_inline_decision
sp_decide_inlining (const struct sp_inline_candidate *call, int growth_percent)
{
  int limit = get_inline_limit (call, growth_percent);

  if (call->growth < limit)
    return (struct sp_inline_decision){ .action = call->growth > 0
                                                          && rare_call_p (call)
                                                      ? SP_INLINE_LEAVE_TO_GCC
                                                      : SP_INLINE_ACCEPT,
                                        .limit = limit };

  /* A prediction never prevents inlining that the baseline might do.  */
  if (call->is_predicted && limit >= call->baseline_limit
      && call->growth < SP_INLINE_HINT_FACTOR * call->baseline_limit)
    return (struct sp_inline_decision){ .action = SP_INLINE_LEAVE_TO_GCC,
                                        .limit = limit };
  return (struct sp_inline_decision){
    SP_INLINE_REJECT, limit,
    sp_reject_by_limit ("not profitable", "growth", call->growth, limit)
  };
}

double
sp_limit_predicted_hotness (double hotness, double frequency,
                            double outer_hotness, double outer_frequency)
{
  double max_hotness = outer_hotness * sp_params.inline_predicted_max_ratio;

  if (outer_frequency > 0 && frequency > outer_frequency)
    max_hotness *= frequency / outer_frequency;
  return SP_MIN (hotness, max_hotness);
}

double
sp_get_inline_priority (const struct sp_inline_candidate *call)
{
  return SP_MAX (call->hotness, call->predicted_hotness)
         * call->relative_saving / SP_MAX (call->growth, 1);
}

static int
compare_descending_priorities (const void *a, const void *b)
{
  const struct sp_inline_candidate *first = a, *second = b;
  int order = SP_COMPARE (sp_get_inline_priority (second),
                          sp_get_inline_priority (first));

  return order ? order : SP_COMPARE (first->growth, second->growth);
}

struct sp_inline_budget
sp_plan_inline_budget (struct sp_inline_candidate *calls, int n_calls,
                       long max_growth)
{
  struct sp_inline_budget budget = { .remaining_growth = max_growth };
  long total_growth = 0;

  qsort (calls, n_calls, sizeof *calls, compare_descending_priorities);
  for (int i = 0; i < n_calls; i++)
    if ((total_growth += SP_MAX (calls[i].growth, 0)) > max_growth)
      {
        budget.min_priority
            = sp_get_inline_priority (&calls[SP_MAX (i - 1, 0)]);
        break;
      }
  return budget;
}

struct sp_failure_reason
sp_check_inline_budget (const struct sp_inline_budget *budget,
                        const struct sp_inline_candidate *call)
{
  double priority = sp_get_inline_priority (call);

  if (call->growth <= 0)
    return sp_accept ();
  if (priority < budget->min_priority)
    return sp_reject_by_limit ("hotter calls need the growth budget",
                               "priority", priority, budget->min_priority);
  return call->growth > budget->remaining_growth
             ? sp_reject_over_budget (call->growth, budget->remaining_growth)
             : sp_accept ();
}

int
sp_get_ipa_cp_threshold (double hotness_per_count)
{
  double threshold = sp_params.ipa_cp_min_benefit / hotness_per_count;

  return (int)SP_MIN (threshold, INT_MAX);
}
