/* Run an experiment on an evaluator: build the candidates' variants, time the
   rounds, and record the estimates in the project's results.  */

#include "tune/driver/experiments.h"

#include "ir/cfg.h"
#include "support/hash.h"
#include "support/memory.h"
#include "support/timer.h"

#include <stdlib.h>

enum
{
  MAX_ROUNDS = 200,
  /* The limit for offspring, relative to the minimum number of rounds.  The
     promising ones are timed again in later generations.  */
  MAX_OFFSPRING_ROUNDS_FACTOR = 8,
  MAX_FAILED_ROUNDS = 2 * SP_MAX_FACTORS
};

void
sp_init_experiment (struct sp_evaluator *evaluator,
                    struct sp_experiment *experiment)
{
  *experiment = (struct sp_experiment){ .n_factors = evaluator->n_functions };
  for (int f = 0; f < evaluator->n_functions; f++)
    experiment->factors[f] = (struct sp_factor){
      .time_fraction = evaluator->functions[f].time_fraction, .n_candidates = 1
    };
}

/* Return the index of FUNCTION's variant for SETTINGS.  If no such variant has
   code, add one that is yet to be built.  */
static int
get_variant (struct sp_function_variants *function,
             const struct sp_settings *settings)
{
  for (int v = 1; v < function->n_variants; v++)
    {
      struct sp_variant *variant = &function->variants[v];

      if (variant->code_hash && (variant->object || variant->build)
          && sp_settings_equal_p (&variant->settings, settings))
        {
          variant->idle_generations = 0;
          return v;
        }
    }
  SP_APPEND (function->variants, function->n_variants)->settings = *settings;
  return function->n_variants - 1;
}

void
sp_add_candidate (struct sp_function_variants *function,
                  struct sp_factor *factor, const struct sp_settings *settings,
                  struct sp_gaussian prior)
{
  function->candidate_variants[factor->n_candidates]
      = get_variant (function, settings);
  factor->candidates[factor->n_candidates++]
      = (struct sp_candidate){ .prior = prior };
}

/* Add CANDIDATE's estimates to the result for TARGET and VARIANT's
   settings.  */
static void
update_result (const struct sp_evaluator *evaluator,
               const struct sp_tuning_target *target,
               const struct sp_variant *variant,
               const struct sp_candidate *candidate)
{
  struct sp_project *project = evaluator->project;
  struct sp_result *result
      = sp_get_result (&project->results, project->searcher_id,
                       &target->identity, &variant->settings);

  result->time_fraction = target->time_fraction;
  result->discarded |= variant->discarded;
  if (candidate->n_trials == 0)
    return;
  result->gain = result->n_trials
                     ? sp_combine_gaussians (result->gain, candidate->gain)
                     : candidate->gain;
  result->n_trials += candidate->n_trials;
  result->n_invocations = evaluator->n_invocations;
  for (int i = 0; i < evaluator->n_invocations; i++)
    result->gain_offsets[i]
        += (candidate->gain_offsets[i] - result->gain_offsets[i])
           * candidate->n_trials / result->n_trials;
}

void
sp_record_candidate (const struct sp_evaluator *evaluator,
                     const struct sp_function_variants *function, int variant,
                     const struct sp_candidate *candidate)
{
  const struct sp_plan *plan = &evaluator->project->plan;

  for (const struct sp_tuning_target *target = plan->targets;
       target < plan->targets + plan->n_targets; target++)
    if (evaluator->uses_replay ? target == function->target
                               : target->region == SP_NONE)
      update_result (evaluator, target, &function->variants[variant],
                     candidate);
}

/* Return true if FUNCTION's VARIANT has the same code as an earlier one.  */
static bool
duplicate_code_p (const struct sp_function_variants *function, int variant)
{
  for (int v = 0; v < variant; v++)
    if (function->variants[v].code_hash
        == function->variants[variant].code_hash)
      return true;
  return false;
}

/* Remove from FACTOR, which belongs to FUNCTION, the candidates without code,
   and the offspring with duplicate code.  They are recorded without trials, so
   that the search does not repeat them.  */
static void
remove_redundant_candidates (const struct sp_evaluator *evaluator,
                             struct sp_function_variants *function,
                             struct sp_factor *factor)
{
  int first_offspring = factor->n_candidates - function->n_offspring, n = 1;

  for (int c = 1; c < factor->n_candidates; c++)
    {
      int variant = function->candidate_variants[c];

      if (!function->variants[variant].code_hash
          || (c >= first_offspring && duplicate_code_p (function, variant)))
        sp_record_candidate (evaluator, function, variant,
                             &factor->candidates[c]);
      else
        {
          function->candidate_variants[n] = variant;
          factor->candidates[n++] = factor->candidates[c];
        }
    }
  factor->n_candidates = n;
}

void
sp_prepare_candidates (struct sp_evaluator *evaluator,
                       struct sp_experiment *experiment)
{
  sp_build_variants (evaluator);
  for (int f = 0; f < evaluator->n_functions; f++)
    remove_redundant_candidates (evaluator, &evaluator->functions[f],
                                 &experiment->factors[f]);
}

void
sp_run_experiment (struct sp_evaluator *evaluator,
                   struct sp_experiment *experiment, uint64_t *random_state,
                   double deadline)
{
  int min_rounds
      = SP_MAX (sp_get_min_rounds (experiment), evaluator->n_invocations),
      max_rounds = evaluator->functions[0].n_offspring
                       ? MAX_OFFSPRING_ROUNDS_FACTOR * min_rounds
                       : MAX_ROUNDS,
      n_failed_rounds = 0;

  while (n_failed_rounds < MAX_FAILED_ROUNDS
         && (experiment->n_rounds < min_rounds
             || (experiment->n_rounds < max_rounds
                 && sp_get_monotonic_time () < deadline)))
    {
      struct sp_round round = sp_assign_variants (experiment, random_state);

      if (round.n_runs < 2)
        return;
      round.invocation = experiment->n_rounds % evaluator->n_invocations;
      if (sp_time_round (evaluator, &round,
                         sp_hash_combine (*random_state, 0)))
        *SP_APPEND (experiment->rounds, experiment->n_rounds) = round;
      else
        n_failed_rounds++;
      for (int f = 0; f < evaluator->n_functions; f++)
        for (int c = 1; c < experiment->factors[f].n_candidates; c++)
          experiment->factors[f].candidates[c].withdrawn
              = !evaluator->functions[f]
                     .variants[evaluator->functions[f].candidate_variants[c]]
                     .code_hash;
    }
  if (experiment->n_rounds >= min_rounds)
    sp_estimate_speedups (experiment, &evaluator->noise_variance);
  free (experiment->rounds);
}
