/* Plan the conversion of selects to branches.  A select becomes a jump if that
   is faster than a conditional move at its misprediction rate, and if its
   condition is provably observable.  Without a measurement, the rate is taken
   to be that of a random branch, so only a long recurrence qualifies.  Linear
   in the size of the function.  */

#include "optimize/ifcvt/select-to-branch.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "ir/analysis/observable-conditions.h"
#include "optimize/ifcvt/latency.h"
#include "support/memory.h"

#include <stdlib.h>

static struct sp_failure_reason
check_select (const struct sp_graph *graph,
              const struct sp_function_profile *profile, const char *roles,
              const struct sp_ifcvt_region *region)
{
  double miss_rate = sp_get_max_miss_rate (graph, profile, region->test);
  double limit = sp_get_break_even_miss_rate (
      sp_compute_recurrence_delay (graph, region));

  if (miss_rate > limit)
    return sp_reject_by_limit ("not profitable", "misprediction rate",
                               miss_rate, limit);
  if (!sp_observable_condition_p (graph, roles, region->test))
    return sp_reject ("its condition may be a secret");
  return sp_accept ();
}

/* Return an edge from the block TEST to an arm that exists already, or else
   its less likely edge, so that the barrier adds no frequent jump.  */
static int
choose_barrier_edge (const struct sp_graph *graph,
                     const struct sp_function_profile *profile, int test)
{
  int first = graph->cfg.first_succ[test];
  int unlikely = first + (profile->probability[first] > 0.5);

  SP_FOR_EACH_SUCC (e, &graph->cfg, test)
    {
      int arm = graph->cfg.edges[e].dest;

      if (sp_n_preds (&graph->cfg, arm) == 1 && graph->blocks[arm].n_stmts > 0)
        return e;
    }
  return unlikely;
}

struct sp_select_plan
sp_plan_selects (const struct sp_graph *graph,
                 const struct sp_function_profile *profile)
{
  char *roles = sp_find_ifcvt_candidates (graph, SP_AFTER_VECTORIZER);
  struct sp_select_plan plan = {};

  for (int i = 0; i < graph->cfg.n_reachable; i++)
    {
      int b = graph->cfg.order[i];
      struct sp_ifcvt_region region;

      if (!(roles[b] & SP_IFCVT_TEST)
          || (sp_hotness_reliable_p (profile)
              && sp_get_block_hotness (profile, b) < 1)
          || !sp_find_ifcvt_region (graph, b, &region)
          || region.n_branches > 1)
        continue;
      *SP_APPEND (plan.selects, plan.n_selects)
          = (struct sp_select){ choose_barrier_edge (graph, profile, b),
                                check_select (graph, profile, roles,
                                              &region) };
    }
  free (roles);
  return plan;
}
