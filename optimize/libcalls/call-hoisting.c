/* Speculative hoisting on the dominator tree.  The cost of a subtree is the
   frequency of the calls in it, or that of its root if one call there is
   sufficiently cheaper.  The outermost such root serves its whole subtree.
   Linear in the number of blocks.  */

#include "optimize/libcalls/call-hoisting.h"

#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

/* Whether one call at the start of BLOCK should replace calls with the total
   frequency COST.  */
static bool
hoisting_profitable_p (const struct sp_graph *graph,
                       const struct sp_function_profile *profile, int block,
                       double cost)
{
  double frequency = profile->frequency[block];

  /* A function hotness of 0 means unknown.  */
  return block > SP_EXIT && !(graph->blocks[block].flags & SP_BLOCK_NO_PROBE)
         && cost > frequency * sp_params.ctype_min_frequency_ratio
         && (profile->hotness == 0 || cost * profile->hotness >= 1);
}

int *
sp_plan_call_hoisting (const struct sp_graph *graph,
                       const struct sp_function_profile *profile,
                       const int *n_uses)
{
  const struct sp_cfg *cfg = &graph->cfg;
  double *cost = SP_NEW (double, cfg->n_blocks);
  int *targets = SP_NEW (int, cfg->n_blocks);

  for (int b = 0; b < cfg->n_blocks; b++)
    targets[b] = SP_NONE;

  /* The entry is first in the order, and has no dominator.  */
  for (int i = cfg->n_reachable - 1; i > 0; i--)
    {
      int b = cfg->order[i];

      cost[b] += n_uses[b] * profile->frequency[b];
      if (hoisting_profitable_p (graph, profile, b, cost[b]))
        {
          targets[b] = b;
          cost[b] = profile->frequency[b];
        }
      cost[cfg->block_info[b].dominator] += cost[b];
    }
  for (int i = 1; i < cfg->n_reachable; i++)
    {
      int b = cfg->order[i];
      int outer_target = targets[cfg->block_info[b].dominator];

      if (outer_target != SP_NONE)
        targets[b] = outer_target;
    }
  free (cost);
  return targets;
}
