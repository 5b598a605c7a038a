/* Construction of a function profile from GCC's guesses, and the quantities
   derived from a profile.  profile/apply-counts.c adds measured counts to
   it.  */

#include "ir/function-profile.h"

#include "ir/analysis/frequency.h"
#include "support/memory.h"

#include <math.h>
#include <stdlib.h>

static const double min_hot_threshold = 16;

struct sp_function_profile
sp_make_guessed_profile (const struct sp_graph *graph)
{
  struct sp_function_profile profile
      = { .probability = sp_get_guessed_probabilities (graph),
          .confidence = SP_NEW (double, graph->cfg.n_blocks),
          .counted = SP_NEW (bool, graph->cfg.n_blocks),
          .miss_rate = SP_NEW (double, graph->cfg.n_blocks),
          .trips = SP_NEW (double, graph->cfg.n_blocks) };

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    profile.confidence[b] = SP_DEFAULT_CONFIDENCE;
  return profile;
}

double
sp_get_hot_threshold (int64_t max_count)
{
  return SP_MAX ((double)max_count * SP_HOT_COUNT_FRACTION, min_hot_threshold);
}

double
sp_get_max_hotness (const struct sp_function_profile *profile,
                    const struct sp_graph *graph)
{
  double max = 0;

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    max = SP_MAX (max, sp_get_block_hotness (profile, b));
  return max;
}

int
sp_hotness_to_level (double hotness)
{
  return ilogb (hotness * M_SQRT2);
}

double
sp_level_to_hotness (int level)
{
  return ldexp (1, level);
}

double
sp_get_expected_trip_count (const struct sp_function_profile *profile,
                            const struct sp_cfg *cfg, int header)
{
  return profile->trips[header] > 0
             ? profile->trips[header]
             : sp_compute_trip_count (cfg, profile->probability,
                                      profile->frequency, header);
}

int
sp_get_length_bucket (int64_t length)
{
  return length < 0 || length > SP_MAX_SHORT_LENGTH ? SP_N_LENGTH_BUCKETS - 1
                                                    : (int)length;
}

double
sp_get_measured_fraction (const struct sp_length_histogram *histogram)
{
  double sum = 0;

  for (int i = 0; i < SP_N_LENGTH_BUCKETS; i++)
    sum += histogram->fractions[i];
  return sum;
}

void
sp_scale_lengths (struct sp_length_histogram *histogram, double factor)
{
  for (int i = 0; i < SP_N_LENGTH_BUCKETS; i++)
    histogram->fractions[i] *= factor;
}

void
sp_remove_common_length (struct sp_length_histogram *histogram,
                         const struct sp_common_value *common)
{
  double *fraction
      = &histogram->fractions[sp_get_length_bucket (common->value)];

  *fraction = SP_MAX (*fraction - common->fraction, 0);

  double rest
      = SP_MAX (1 - common->fraction, sp_get_measured_fraction (histogram));
  if (rest > 0)
    sp_scale_lengths (histogram, 1 / rest);
}

void
sp_function_profile_free (struct sp_function_profile *profile)
{
  free (profile->probability);
  free (profile->frequency);
  free (profile->confidence);
  free (profile->counted);
  free (profile->miss_rate);
  free (profile->trips);
  free (profile->predicted_block_hotness);
  free (profile->values);
  free (profile->lengths);
  free (profile->invariants);
  free (profile->targets);
}
