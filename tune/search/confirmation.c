/* Decide whether a tuning is kept.  On a loaded machine, the whole runs that
   fit a budget cannot resolve a gain of a few percent, although the replays
   can.  So the two estimates are also tested in combination.  The one from the
   search is discounted, because the best of many noisy results is biased
   upward, and because a replay is not the workload.  */

#include "tune/search/confirmation.h"

#include "tune/search/population.h"

#include <math.h>

/* The gain, in standard errors, that confirms a tuning.  For whole runs alone,
   it is doubled at SP_MIN_PAIRS, from which their error is known only roughly.
 */
static const double significance_threshold = 2;

/* The standard deviations by which each function's gain is discounted.  */
static const double selection_bias_deviations = 0.5;

/* The standard deviation of the workload's gain from the predicted one: a part
   that is proportional to it, and one for the placement of code.  */
static const double relative_deviation = 0.5, layout_deviation = 0.003;

struct sp_gaussian
sp_predict_tuning_gain (const struct sp_results *results, int searcher_id,
                        const struct sp_tuning *tuning)
{
  struct sp_gaussian total = {};

  for (const struct sp_result *result = results->results;
       result < results->results + results->n_results; result++)
    {
      bool stale;
      const struct sp_tuning_entry *entry
          = sp_tuning_find (tuning, &result->entry.identity, &stale);

      if (!entry || result->searcher_id != searcher_id || result->n_trials == 0
          || !sp_settings_equal_p (&entry->settings, &result->entry.settings))
        continue;

      struct sp_gaussian gain = sp_combine_gaussians (
          result->gain, sp_widen_prior (sp_prior_gain, result->gain));
      total.mean
          += result->time_fraction
             * (gain.mean - selection_bias_deviations * sqrt (gain.variance));
      total.variance += pow (result->time_fraction, 2) * gain.variance;
    }
  total.variance
      += pow (relative_deviation * total.mean, 2) + pow (layout_deviation, 2);
  return total;
}

bool
sp_gain_confirmed_p (struct sp_gaussian measured, int n_pairs,
                     struct sp_gaussian predicted)
{
  if (measured.mean > significance_threshold
                          * (1 + (double)SP_MIN_PAIRS / n_pairs)
                          * sqrt (measured.variance))
    return true;
  if (measured.mean <= 0 || predicted.mean <= 0)
    return false;

  struct sp_gaussian combined = sp_combine_gaussians (measured, predicted);
  return combined.mean > significance_threshold * sqrt (combined.variance);
}
