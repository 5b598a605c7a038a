/* The GNN predicts the log-odds of threshold events.  This file turns them
   into the quantities that planners read: a confidence for each branch, a trip
   count for each loop, and a hotness for the function and for each block.  */

#include "predictor/gnn/auxiliary-outputs.h"

#include "predictor/features/features.h"
#include "predictor/hints.h"
#include "predictor/model.h"
#include "support/memory.h"

#include <math.h>

/* The predicted odds of being hot that map to a hotness of 1.  They are below
   1 because not optimizing hot code costs more than growing other code.  */
static const double hot_threshold_odds = 0.24;

/* Return a loop's median trip count.  Its header's OUTPUTS have the log-odds
   of at least 2, 4, 8... iterations; interpolate where they cross zero.  */
static double
get_median_trip_count (const sp_gnn_outputs outputs)
{
  double lower_bound = 1, lower_log_odds = 4;

  for (int o = SP_OUTPUT_TRIP_COUNTS; o < SP_N_GNN_OUTPUTS; o++)
    {
      if (outputs[o] < 0)
        return lower_bound
               * (1 + lower_log_odds / (lower_log_odds - outputs[o]));
      lower_bound *= 2;
      lower_log_odds = outputs[o];
    }
  return 2 * lower_bound;
}

/* Return the hotness of a block that has OUTPUTS.  For the entry block, it is
   that of the function's hottest block.  */
static double
compute_hotness (const sp_gnn_outputs outputs)
{
  double probability = sp_logistic (
      (outputs[SP_OUTPUT_HOT] + outputs[SP_OUTPUT_VERY_HOT]) / 2);
  double ratio = probability / (1 - probability) / hot_threshold_odds;

  return ratio * ratio;
}

void
sp_apply_auxiliary_outputs (struct sp_function_profile *profile,
                            const struct sp_graph *graph,
                            const sp_gnn_outputs *outputs)
{
  const struct sp_cfg *cfg = &graph->cfg;
  double max_frequency = 1;

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      max_frequency = SP_MAX (max_frequency, profile->frequency[b]);
      if (sp_loop_header_p (cfg, b))
        profile->trips[b] = get_median_trip_count (outputs[b]);
      if (sp_branch_p (cfg, b))
        {
          double majority = sp_logistic (outputs[b][SP_OUTPUT_MAJORITY]);
          profile->confidence[b]
              = profile->probability[sp_get_canonical_successor (graph, b, 0)]
                        > 0.5
                    ? majority
                    : 1 - majority;
        }
    }

  /* A proven trip count overrides the network.  */
  for (int b = 0; b < cfg->n_blocks; b++)
    if (sp_find_proven_exit (graph, b) != SP_NONE)
      {
        profile->trips[cfg->block_info[b].loop] = 0;
        profile->confidence[b] = 1;
      }

  if (graph->flags & SP_FUNCTION_AFTER_INLINING)
    return;

  /* The entry's outputs refer to the hottest block.  The frequencies may be
     wrong about which that is, so divide only by the square root.  */
  profile->hotness
      = SP_MAX (compute_hotness (outputs[SP_ENTRY]) / sqrt (max_frequency),
                SP_MIN_HOTNESS);
  profile->predicted_block_hotness = SP_NEW (double, cfg->n_blocks);
  for (int b = 0; b < cfg->n_blocks; b++)
    profile->predicted_block_hotness[b] = compute_hotness (outputs[b]);
}
