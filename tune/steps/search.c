/* staticprof tune search: the main loop of the genetic search.  In each
   generation one evaluator, chosen by weighted fair scheduling, generates
   offspring for its functions and times them against the elite of all
   searchers.  The final generations have no offspring, and only refine the
   estimates of the best settings.  */

#include "tune/steps/search.h"

#include "ir/cfg.h"
#include "support/hash.h"
#include "support/memory.h"
#include "support/progress.h"
#include "support/timer.h"
#include "tune/driver/experiments.h"
#include "tune/driver/messages.h"
#include "tune/driver/result-exchange.h"
#include "tune/search/genetic-search.h"

#include <math.h>
#include <stdlib.h>

enum
{
  REPLAY_OFFSPRING = 5,
  WHOLE_RUN_OFFSPRING = 2,
  ELITE_SIZE = 2,
  FINAL_ELITE_SIZE = 4
};

/* The fraction of the search's time for the final generations.  */
static const double final_time_fraction = 0.2;

/* However fast the compilation was, an experiment lasts for this many seconds,
   or for this fraction of the budget if that is less.  */
static const double min_experiment_seconds = 2, min_experiment_fraction = 0.02;

/* The scheduling weight of whole runs, which yield less information per second
   than replays.  */
static const double whole_run_weight = 0.4;

struct search
{
  struct sp_project *project;
  struct sp_evaluator *evaluators;
  int n_evaluators;
  uint64_t random_state;
  /* These are indexed by an evaluator's `uses_replay'.  */
  long n_evaluations[2];
  double seconds[2];
};

/* Add to FACTOR at most MAX_ELITE of FUNCTION's best settings in RESULTS.  */
static void
add_elite_candidates (const struct sp_results *results,
                      struct sp_function_variants *function,
                      struct sp_factor *factor, int max_elite)
{
  struct sp_population population
      = sp_get_population (results, &function->target->identity);
  struct sp_settings elite[SP_MAX_CANDIDATES];
  int n = sp_select_elite (&population, elite, max_elite);

  for (int i = 0; i < population.n_individuals; i++)
    for (int j = 0; j < n; j++)
      if (sp_settings_equal_p (&population.individuals[i].settings, &elite[j]))
        sp_add_candidate (function, factor, &elite[j],
                          population.individuals[i].gain);
  free (population.individuals);
}

/* Return true if FUNCTION has offspring in this generation of EVALUATOR.  If
   it has less than half the time of the first function, which is the hottest,
   it skips generations in proportion.  */
static bool
schedule_offspring (const struct sp_evaluator *evaluator,
                    struct sp_function_variants *function)
{
  double period
      = evaluator->functions[0].time_fraction / (2 * function->time_fraction);
  bool scheduled = function->generations_to_skip < 1;

  function->generations_to_skip += (scheduled ? fmax (period, 1) : 0) - 1;
  return scheduled;
}

/* Run a generation of SEARCH on EVALUATOR, with N_OFFSPRING for each function
   that is scheduled.  Without offspring, the experiment lasts until DEADLINE.
   With them, it lasts about as long as their compilation did, but not beyond
   DEADLINE.  */
static void
run_generation (struct search *search, struct sp_evaluator *evaluator,
                int n_offspring, double deadline)
{
  struct sp_results *results = &search->project->results;
  double start_time = sp_get_monotonic_time ();
  struct sp_experiment experiment;

  sp_init_experiment (evaluator, &experiment);
  for (int f = 0; f < evaluator->n_functions; f++)
    {
      struct sp_function_variants *function = &evaluator->functions[f];
      struct sp_settings offspring[SP_MAX_CANDIDATES];

      add_elite_candidates (results, function, &experiment.factors[f],
                            n_offspring ? ELITE_SIZE : FINAL_ELITE_SIZE);
      function->n_offspring
          = n_offspring && schedule_offspring (evaluator, function)
                ? n_offspring
                : 0;
      search->n_evaluations[evaluator->uses_replay] += function->n_offspring;
      sp_generate_offspring (results, &function->target->identity,
                             &search->random_state, offspring,
                             function->n_offspring);
      for (int i = 0; i < function->n_offspring; i++)
        sp_add_candidate (function, &experiment.factors[f], &offspring[i],
                          sp_prior_gain);
    }
  sp_prepare_candidates (evaluator, &experiment);

  /* The assignment of variants needs its own generator, because the number of
     rounds depends on the clock.  */
  uint64_t assignment_state = sp_hash_combine (search->random_state, 1);
  double now = sp_get_monotonic_time (),
         seconds = fmax (
             now - start_time,
             fmin (min_experiment_seconds,
                   min_experiment_fraction * search->project->budget_seconds));

  sp_run_experiment (evaluator, &experiment, &assignment_state,
                     n_offspring ? fmin (deadline, now + seconds) : deadline);
  for (int f = 0; f < evaluator->n_functions; f++)
    for (int c = 1; c < experiment.factors[f].n_candidates; c++)
      sp_record_candidate (evaluator, &evaluator->functions[f],
                           evaluator->functions[f].candidate_variants[c],
                           &experiment.factors[f].candidates[c]);
  sp_evict_idle_variants (evaluator);
  sp_exchange_results (search->project);
  evaluator->last_generation_seconds = sp_get_monotonic_time () - start_time;
  evaluator->total_seconds += evaluator->last_generation_seconds;
  search->seconds[evaluator->uses_replay]
      += evaluator->last_generation_seconds;
}

static double
get_scheduling_weight (const struct sp_evaluator *evaluator)
{
  return evaluator->time_fraction
         * (evaluator->uses_replay ? 1 : whole_run_weight);
}

/* Return the time that EVALUATOR will have used after its next generation,
   divided by its weight.  */
static double
get_virtual_finish_time (const struct sp_evaluator *evaluator)
{
  return (evaluator->total_seconds + evaluator->last_generation_seconds)
         / get_scheduling_weight (evaluator);
}

/* Return the evaluator of SEARCH that is to run the next generation.  */
static struct sp_evaluator *
get_next_evaluator (const struct search *search)
{
  struct sp_evaluator *next = search->evaluators;

  for (struct sp_evaluator *evaluator = next;
       evaluator < search->evaluators + search->n_evaluators; evaluator++)
    if (get_virtual_finish_time (evaluator) < get_virtual_finish_time (next))
      next = evaluator;
  return next;
}

/* Add to SEARCH an evaluator for REGION, or for whole runs if that is SP_NONE,
   unless it has nothing to time.  A generation is expected to take SECONDS. */
static void
add_evaluator (struct search *search, int region, double seconds)
{
  struct sp_evaluator *evaluator = &search->evaluators[search->n_evaluators];

  search->n_evaluators
      += sp_init_evaluator (evaluator, search->project, region);
  evaluator->last_generation_seconds = seconds;
}

/* Create SEARCH's evaluators.  That of whole runs starts with a full build,
   which is taken from the replays only if a generation then fits before
   DEADLINE.  */
static void
init_evaluators (struct search *search, double deadline)
{
  const struct sp_plan *plan = &search->project->plan;
  double whole_run_seconds = 2 * WHOLE_RUN_OFFSPRING * plan->build_seconds;

  search->evaluators = SP_NEW (struct sp_evaluator, plan->n_regions + 1);
  for (int r = 0; r < plan->n_regions; r++)
    add_evaluator (search, r, min_experiment_seconds);
  if (search->n_evaluators == 0
      || sp_get_monotonic_time () + whole_run_seconds < deadline)
    add_evaluator (search, SP_NONE, whole_run_seconds);
}

/* Return true if SEARCH is below its evaluation limit, and at least half of
   the next generation fits before DEADLINE.  */
static bool
should_continue_p (const struct search *search, double deadline)
{
  long limit = search->project->max_evaluations;

  return search->n_evaluators > 0
         && sp_get_monotonic_time ()
                    + get_next_evaluator (search)->last_generation_seconds / 2
                < deadline
         && (limit == 0
             || search->n_evaluations[0] + search->n_evaluations[1] < limit);
}

/* Divide SECONDS among SEARCH's evaluators, for two generations each without
   offspring.  */
static void
run_final_generations (struct search *search, double seconds)
{
  double total = 0;

  for (int i = 0; i < search->n_evaluators; i++)
    total += get_scheduling_weight (&search->evaluators[i]);
  for (int i = 0; i < 2 * search->n_evaluators; i++)
    {
      struct sp_evaluator *evaluator = &search->evaluators[i / 2];

      run_generation (search, evaluator, 0,
                      sp_get_monotonic_time ()
                          + seconds / 2 * get_scheduling_weight (evaluator)
                                / total);
    }
}

static void
print_evaluation_cost (const struct search *search)
{
  const struct sp_plan *plan = &search->project->plan;

  for (int uses_replay = 1; uses_replay >= 0; uses_replay--)
    if (search->n_evaluations[uses_replay] > 0)
      sp_print_message (
          "%ld evaluations by %s, %.3f s each; a build and a run take %.3f s",
          search->n_evaluations[uses_replay],
          uses_replay ? "replay" : "whole runs",
          search->seconds[uses_replay]
              / (double)search->n_evaluations[uses_replay],
          plan->build_seconds + plan->run_seconds);
}

void
sp_run_search_step (struct sp_project *project, double deadline)
{
  struct search search = { .project = project };
  double start_time = sp_get_monotonic_time (),
         offspring_deadline
         = deadline - final_time_fraction * (deadline - start_time);

  sp_begin_progress ("searching", "for the best settings");
  sp_exchange_results (project);

  /* The number of results is part of the seed, so that a resumed search does
     not repeat itself.  */
  search.random_state
      = sp_hash_combine (project->seed >= 0          ? project->seed
                         : project->shared_directory ? project->searcher_id
                                                     : 1,
                         project->results.n_results);
  init_evaluators (&search, offspring_deadline);
  for (int n = 0;
       should_continue_p (&search, n ? offspring_deadline : INFINITY); n++)
    {
      struct sp_evaluator *evaluator = get_next_evaluator (&search);

      run_generation (&search, evaluator,
                      evaluator->uses_replay ? REPLAY_OFFSPRING
                                             : WHOLE_RUN_OFFSPRING,
                      offspring_deadline);
      sp_update_progress (
          (size_t)fmax (fmin (sp_get_monotonic_time (), deadline) - start_time,
                        0),
          (size_t)fmax (deadline - start_time, 1));
    }
  run_final_generations (&search, fmin (deadline - sp_get_monotonic_time (),
                                        (sp_get_monotonic_time () - start_time)
                                            * final_time_fraction
                                            / (1 - final_time_fraction)));
  sp_end_progress ();
  print_evaluation_cost (&search);
  free (search.evaluators);
}
