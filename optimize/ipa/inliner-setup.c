/* What the early stage sets up for GCC's inliner.  The decisions about single
   calls are in inlining.c.  */

#include "optimize/ipa/inliner-setup.h"

#include "optimize/params.h"
#include "optimize/transformations.h"
#include "support/memory.h"

unsigned
sp_select_early_transformations (const struct sp_graph *graph,
                                 const struct sp_function_profile *profile,
                                 bool keeps_call_hotness)
{
  double hotness = sp_get_max_hotness (profile, graph);

  /* The limits are then adjusted for each call instead.  */
  if (keeps_call_hotness && profile->predicted_block_hotness)
    return 0;

  /* Raise the limits for the whole function unless it is known not to be hot.
     The branch probabilities keep its rare calls from being inlined.  */
  return hotness > 0 && hotness < 1 ? 0 : 1U << SP_TRANSFORM_INLINING;
}

double
sp_get_min_call_frequency (const struct sp_cfg *cfg, int block,
                           double guessed_frequency)
{
  double limit = cfg->block_info[block].depth > 0
                     ? sp_params.call_min_frequency_in_loop
                     : sp_params.call_min_frequency;

  return SP_MIN (guessed_frequency, limit);
}
