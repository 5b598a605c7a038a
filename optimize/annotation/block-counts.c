/* Conversion of block frequencies to the counts of GCC's profile.

   GCC has local counts, which are relative to a function's entry and which it
   treats like its own guesses, and whole-program counts, which also drive
   inlining and cloning.  Only a function that is measured to be hot gets the
   second kind.  Those counts are clamped above GCC's hot threshold, so no
   block is optimized for size because the training run missed it.  */

#include "optimize/annotation/block-counts.h"

#include "optimize/params.h"
#include "support/memory.h"

/* The counts and options of a caller govern the code that is inlined into
   it.  */
bool
sp_needs_whole_program_counts_p (const struct sp_graph *graph,
                                 const struct sp_function_profile *profile,
                                 enum sp_profile_source source,
                                 bool inlines_hot_callee)
{
  return source <= SP_SOURCE_MATCHED
         && (sp_get_max_hotness (profile, graph) >= 1 || inlines_hot_callee);
}

static double
get_local_scale (const double *frequency, int n_blocks)
{
  double max_frequency = 1;

  for (int b = 0; b < n_blocks; b++)
    max_frequency = SP_MAX (max_frequency, frequency[b]);
  return SP_MAX (SP_MAX_LOCAL_COUNT / max_frequency,
                 sp_params.min_local_entry_count);
}

double *
sp_compute_block_counts (const double *frequency, int n_blocks, double hotness)
{
  double *counts = SP_NEW (double, n_blocks);
  bool whole_program = hotness > 0;
  double scale = whole_program ? hotness * SP_HOT_COUNT
                               : get_local_scale (frequency, n_blocks);

  for (int b = 0; b < n_blocks; b++)
    counts[b] = whole_program ? SP_CLAMP (frequency[b] * scale,
                                          sp_params.min_whole_program_count,
                                          SP_MAX_WHOLE_PROGRAM_COUNT)
                              : SP_MAX (frequency[b] * scale, 1);
  return counts;
}

bool
sp_count_exhausted_p (double count)
{
  return count
         <= sp_params.min_whole_program_count * sp_params.count_scaling_margin;
}
