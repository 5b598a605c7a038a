/* An experiment separates the gains of functions that always run together,
   with valid standard errors, and does not shrink a large gain as noise.  Four
   searchers that share results need a third of the evaluations of a single
   one.  A searcher's own replays can confirm a gain that noisy whole runs do
   not resolve, but none that they contradict.

   $ run_unit_test experiment_error_bounds
   $ run_unit_test large_gain
   $ run_unit_test confirmation
   $ run_unit_test shared_search  */

#include "testsuite/lib/unit.h"

#include "support/memory.h"
#include "tune/search/confirmation.h"
#include "tune/search/genetic-search.h"
#include "tune/search/experiment.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Return a random number from -LIMIT to LIMIT.  */
static double
random_in_range (double limit)
{
  return limit * (random_below (2001) - 1000) / 1000;
}

UNIT_TEST (experiment_error_bounds, 40)
{
  struct sp_experiment experiment = { .n_factors = 1 + random_below (6) };
  double gains[SP_MAX_FACTORS][SP_MAX_CANDIDATES] = {},
         noise_variance = 0.015 * 0.015;
  uint64_t random_state = random_below (1 << 30);

  for (int f = 0; f < experiment.n_factors; f++)
    {
      experiment.factors[f].time_fraction = 1.0 / experiment.n_factors;
      experiment.factors[f].n_candidates
          = 2 + random_below (SP_MAX_CANDIDATES - 1);
      for (int c = 1; c < experiment.factors[f].n_candidates; c++)
        {
          experiment.factors[f].candidates[c].prior = sp_prior_gain;
          gains[f][c] = random_in_range (0.1);
        }
    }
  while (experiment.n_rounds < 60)
    {
      struct sp_round round = sp_assign_variants (&experiment, &random_state);
      double level = random_in_range (0.5);

      for (int run = 0; run < round.n_runs; run++)
        {
          double speed = level + random_in_range (0.005);

          for (int f = 0; f < experiment.n_factors; f++)
            speed += gains[f][round.candidates[run][f]] / experiment.n_factors;
          round.seconds[run] = exp (-speed);
        }
      *SP_APPEND (experiment.rounds, experiment.n_rounds) = round;
    }
  sp_estimate_speedups (&experiment, &noise_variance);
  for (int f = 0; f < experiment.n_factors; f++)
    for (int c = 1; c < experiment.factors[f].n_candidates; c++)
      {
        struct sp_gaussian estimate = experiment.factors[f].candidates[c].gain;

        CHECK (experiment.factors[f].candidates[c].n_trials >= 60);
        CHECK (sqrt (estimate.variance) < 0.01);
        CHECK (fabs (estimate.mean - gains[f][c])
               < 4.5 * sqrt (estimate.variance));
      }
  free (experiment.rounds);
  mark_case_relevant ();
}

static const struct sp_identity function
    = { .name = "f", .unit = "x.c", .cfg = 1, .code = 2 };

UNIT_TEST (large_gain, 20)
{
  struct sp_experiment experiment
      = { .n_factors = 1,
          .factors = { { .time_fraction = 1, .n_candidates = 6 } } };
  const double gains[] = { 0, 1.3, 1.2, 0, 0.7, -0.1 };
  double noise_variance = 0.015 * 0.015;
  uint64_t random_state = random_below (1 << 30);
  struct sp_results results = {};
  struct sp_individual best;

  for (int c = 1; c < SP_LENGTH (gains); c++)
    experiment.factors[0].candidates[c].prior = sp_prior_gain;
  while (experiment.n_rounds < 4)
    {
      struct sp_round round = sp_assign_variants (&experiment, &random_state);

      for (int run = 0; run < round.n_runs; run++)
        round.seconds[run]
            = exp (random_in_range (0.02) - gains[round.candidates[run][0]]);
      *SP_APPEND (experiment.rounds, experiment.n_rounds) = round;
    }
  sp_estimate_speedups (&experiment, &noise_variance);
  for (int c = 1; c < SP_LENGTH (gains); c++)
    {
      struct sp_settings settings = {};

      settings.choice[c] = 1;

      struct sp_result *result
          = sp_get_result (&results, 1, &function, &settings);
      result->gain = experiment.factors[0].candidates[c].gain;
      result->n_trials = experiment.factors[0].candidates[c].n_trials;
    }
  CHECK (sp_find_best_individual (&results, &function, &best)
         && best.settings.choice[1]);
  CHECK (fabs (best.gain.mean - gains[1]) < 0.04);
  sp_results_free (&results);
  free (experiment.rounds);
  mark_case_relevant ();
}

UNIT_TEST (confirmation, 1)
{
  const struct sp_gaussian noisy_gain = { 0.02, 0.012 * 0.012 },
                           noisy_loss = { -0.001, 0.1 * 0.1 },
                           precise_zero = { 0.001, 0.002 * 0.002 },
                           precise_gain = { 0.02, 0.004 * 0.004 };
  const struct sp_settings settings = { .choice[0] = 1 };
  struct sp_results results = {};
  struct sp_tuning tuning = {};
  struct sp_result *result = sp_get_result (&results, 1, &function, &settings);

  result->time_fraction = 0.5;
  result->n_trials = 100;
  result->gain = (struct sp_gaussian){ 0.05, 0.005 * 0.005 };
  sp_tuning_add (&tuning, &function, &settings);

  struct sp_gaussian own = sp_predict_tuning_gain (&results, 1, &tuning),
                     foreign = sp_predict_tuning_gain (&results, 2, &tuning);
  CHECK (own.mean > 0.02 && own.mean < 0.025);
  CHECK (sp_gain_confirmed_p (noisy_gain, 30, own));
  CHECK (!sp_gain_confirmed_p (noisy_loss, 30, own));
  CHECK (!sp_gain_confirmed_p (precise_zero, 30, own));
  CHECK (!sp_gain_confirmed_p (noisy_gain, 30, foreign));
  CHECK (sp_gain_confirmed_p (precise_gain, 30, foreign));
  sp_tuning_free (&tuning);
  sp_results_free (&results);
  mark_case_relevant ();
}

/* The gain of each option in a synthetic function.  Most are 0.  */
static double option_gains[SP_MAX_TUNING_PARAMS][SP_MAX_OPTIONS_PER_PARAM + 1];

static double
get_true_gain (const struct sp_settings *settings)
{
  double gain = 0;

  for (int param = 0; param < sp_count_tuning_params (); param++)
    gain += option_gains[param][settings->choice[param]];
  return gain;
}

static void
add_measurement (struct sp_results *results, int searcher,
                 const struct sp_settings *settings)
{
  struct sp_result *result
      = sp_get_result (results, searcher, &function, settings);
  struct sp_gaussian gain
      = { get_true_gain (settings) + random_in_range (0.025), 0.015 * 0.015 };

  result->gain
      = result->n_trials++ ? sp_combine_gaussians (result->gain, gain) : gain;
}

/* Return the true gain that N_SEARCHERS find in N_GENERATIONS each.  None sees
   the results of another from the same generation.  */
static double
simulate_search (int n_searchers, int n_generations)
{
  enum
  {
    N_OFFSPRING = 5,
    ELITE_SIZE = 2,
    MAX_SEARCHERS = 4
  };
  uint64_t random_state = random_below (1 << 30);
  struct sp_results results = {};
  struct sp_individual best = {};

  for (int generation = 0; generation < n_generations; generation++)
    {
      struct sp_population population
          = sp_get_population (&results, &function);
      struct sp_settings offspring[MAX_SEARCHERS][N_OFFSPRING],
          elite[ELITE_SIZE];
      int n_elite = sp_select_elite (&population, elite, ELITE_SIZE);

      for (int s = 0; s < n_searchers; s++)
        sp_generate_offspring (&results, &function, &random_state,
                               offspring[s], N_OFFSPRING);
      for (int s = 0; s < n_searchers; s++)
        for (int i = 0; i < N_OFFSPRING + n_elite; i++)
          add_measurement (&results, s,
                           i < N_OFFSPRING ? &offspring[s][i]
                                           : &elite[i - N_OFFSPRING]);
      free (population.individuals);
    }
  sp_find_best_individual (&results, &function, &best);
  sp_results_free (&results);
  return get_true_gain (&best.settings);
}

UNIT_TEST (shared_search, 1)
{
  const int n_functions = 100, n_generations = 18;
  double alone = 0, alone_briefly = 0, shared = 0;

  for (int i = 0; i < n_functions; i++)
    {
      for (int param = 0; param < sp_count_tuning_params (); param++)
        for (int choice = 1; choice <= SP_MAX_OPTIONS_PER_PARAM; choice++)
          option_gains[param][choice]
              = random_below (8) < sp_get_tuning_param_weight (param)
                    ? random_in_range (0.03) - 0.01
                    : 0;
      alone += simulate_search (1, n_generations) / n_functions;
      alone_briefly += simulate_search (1, n_generations / 3) / n_functions;
      shared += simulate_search (4, n_generations / 3) / n_functions;
    }
  printf ("one searcher: %.4f; in a third of the time: %.4f; four in that "
          "time: %.4f\n",
          alone, alone_briefly, shared);
  CHECK (alone > 1.2 * alone_briefly);
  CHECK (shared > 0.95 * alone);
  mark_case_relevant ();
}
