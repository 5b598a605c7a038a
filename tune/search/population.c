/* Pool the results of all searchers for a function.  Measurements of equal
   settings are combined by inverse-variance weighting, and then with a prior
   that shrinks noisy gains toward a small loss.  */

#include "tune/search/population.h"

#include "support/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Most settings cause a small slowdown.  */
const struct sp_gaussian sp_prior_gain = { -0.01, 0.04 * 0.04 };

/* The variance between searchers' machines, or between a replay and the real
   workload, which more trials do not reduce.  */
static const double searcher_variance = 0.003 * 0.003;

/* The maximum of many noisy gains is biased upward.  So the best individual
   must exceed MIN_GAIN, the least that justifies an entry, by this many
   standard deviations.  */
static const double confidence_deviations = 0.5, min_gain = 0.003;

static void
add_result_to_individual (struct sp_individual *individual,
                          const struct sp_result *result)
{
  individual->discarded |= result->discarded;
  if (result->n_trials == 0)
    return;

  double total_trials = (double)individual->n_trials + result->n_trials;
  struct sp_gaussian gain
      = { result->gain.mean, result->gain.variance + searcher_variance };

  individual->measured_gain
      = individual->n_trials
            ? sp_combine_gaussians (individual->measured_gain, gain)
            : gain;
  individual->n_invocations
      = SP_MAX (individual->n_invocations, result->n_invocations);
  individual->gain = sp_combine_gaussians (
      individual->measured_gain,
      sp_widen_prior (sp_prior_gain, individual->measured_gain));
  individual->n_trials = (int)SP_MIN (total_trials, INT32_MAX);
  for (int i = 0; i < SP_MAX_INVOCATIONS; i++)
    individual->gain_offsets[i]
        += (result->gain_offsets[i] - individual->gain_offsets[i])
           * result->n_trials / total_trials;
}

static int
compare_settings (const void *a, const void *b, void *results)
{
  const struct sp_result *all = results;

  return memcmp (&all[*(const int *)a].entry.settings,
                 &all[*(const int *)b].entry.settings,
                 sizeof (struct sp_settings));
}

struct sp_population
sp_get_population (const struct sp_results *results,
                   const struct sp_identity *function)
{
  struct sp_population population = {};
  struct sp_individual *last = nullptr;
  int *indexes = SP_NEW (int, results->n_results), n = 0;

  for (int i = 0; i < results->n_results; i++)
    if (sp_same_function_p (&results->results[i].entry.identity, function))
      indexes[n++] = i;
  qsort_r (indexes, n, sizeof *indexes, compare_settings, results->results);
  for (int i = 0; i < n; i++)
    {
      const struct sp_result *result = &results->results[indexes[i]];

      if (!last
          || !sp_settings_equal_p (&last->settings, &result->entry.settings))
        {
          last = SP_APPEND (population.individuals, population.n_individuals);
          last->settings = result->entry.settings;
          last->gain = sp_prior_gain;
        }
      add_result_to_individual (last, result);
    }
  free (indexes);
  return population;
}

double
sp_get_gain_bound (const struct sp_individual *individual, double n_deviations)
{
  if (individual->discarded || individual->n_trials == 0)
    return -INFINITY;
  return individual->gain.mean
         + n_deviations * sqrt (individual->gain.variance);
}

bool
sp_find_best_individual (const struct sp_results *results,
                         const struct sp_identity *function,
                         struct sp_individual *best)
{
  struct sp_population population = sp_get_population (results, function);
  double bound = min_gain;

  for (int i = 0; i < population.n_individuals; i++)
    if (sp_get_gain_bound (&population.individuals[i], -confidence_deviations)
        > bound)
      {
        *best = population.individuals[i];
        bound = sp_get_gain_bound (best, -confidence_deviations);
      }
  free (population.individuals);
  return bound > min_gain;
}
