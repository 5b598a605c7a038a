/* A transformation saves a fraction of the program's time, which is the sum of
   its counts, and adds a fraction of its size, which is about the number of
   its edges.  Planners compare hotness with size, so they trade the two at the
   same rate in every program only if hotness is relative to the mean count of
   an edge.  A threshold that follows the maximum count alone makes most of a
   small program with a flat profile very hot.  */

#include "optimize/annotation/hot-threshold.h"

#include "ir/function-profile.h"
#include "optimize/params.h"
#include "support/memory.h"

double
sp_select_hot_threshold (const struct sp_profile *profile)
{
  double mean_count
      = (double)profile->total_count
        / (double)SP_MAX (profile->n_edges, sp_params.min_program_edges);

  return SP_MAX (sp_get_hot_threshold (profile->max_count),
                 mean_count / sp_params.max_mean_hotness);
}
