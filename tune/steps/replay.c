/* staticprof tune replay: check and time the settings that the user gives.  */

#include "tune/steps/replay.h"

#include "support/progress.h"
#include "support/timer.h"
#include "tune/driver/experiments.h"
#include "tune/driver/messages.h"

#include <math.h>
#include <string.h>

static const double seconds_per_region = 2;

/* Print the gain of CANDIDATE, which is FUNCTION's only tuned variant, over
   N_INVOCATIONS calls.  Return false if the variant is discarded.  */
static bool
print_candidate (const struct sp_function_variants *function,
                 const struct sp_candidate *candidate, int n_invocations)
{
  struct sp_individual individual
      = { .settings = function->variants[1].settings,
          .gain = candidate->gain,
          .n_invocations = n_invocations };

  memcpy (individual.gain_offsets, candidate->gain_offsets,
          sizeof individual.gain_offsets);
  if (function->variants[1].code_hash && candidate->n_trials > 0)
    sp_print_function_gain (&function->target->identity,
                            function->target->time_fraction, &individual);
  return !function->variants[1].discarded;
}

/* Like sp_run_replay_step, for the region of EVALUATOR.  */
static bool
replay_region (struct sp_evaluator *evaluator, const struct sp_tuning *tuning,
               const struct sp_settings *settings)
{
  struct sp_experiment experiment;
  uint64_t random_state = 0;
  bool all_correct = true, stale;

  sp_init_experiment (evaluator, &experiment);
  for (int f = 0; f < evaluator->n_functions; f++)
    {
      const struct sp_tuning_entry *entry
          = tuning ? sp_tuning_find (tuning,
                                     &evaluator->functions[f].target->identity,
                                     &stale)
                   : nullptr;

      if (entry || !tuning)
        sp_add_candidate (&evaluator->functions[f], &experiment.factors[f],
                          entry ? &entry->settings : settings, sp_prior_gain);
    }
  sp_prepare_candidates (evaluator, &experiment);
  sp_run_experiment (evaluator, &experiment, &random_state,
                     fmin (evaluator->project->deadline,
                           sp_get_monotonic_time () + seconds_per_region));
  sp_print_message ("Region %s: %d call%s replayed", evaluator->name,
                    evaluator->n_invocations,
                    evaluator->n_invocations == 1 ? "" : "s");
  for (int f = 0; f < evaluator->n_functions; f++)
    if (evaluator->functions[f].n_variants > 1)
      all_correct &= print_candidate (&evaluator->functions[f],
                                      &experiment.factors[f].candidates[1],
                                      evaluator->n_invocations);
  return all_correct;
}

bool
sp_run_replay_step (struct sp_project *project, const struct sp_tuning *tuning,
                    const struct sp_settings *settings)
{
  struct sp_evaluator evaluator;
  bool all_correct = true, any_region = false;

  sp_begin_progress ("replaying", "the regions");
  for (int region = 0; region < project->plan.n_regions; region++)
    if (sp_init_evaluator (&evaluator, project, region))
      {
        all_correct &= replay_region (&evaluator, tuning, settings);
        any_region = true;
      }
  sp_end_progress ();
  if (!any_region)
    sp_print_message ("No region can be replayed.");
  return all_correct && any_region;
}
