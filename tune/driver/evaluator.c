/* The operations that all evaluators share, and the evaluator that times whole
   runs.  There, each variant is a full build in which all functions outside
   the regions have the same settings.  */

#include "tune/driver/evaluator.h"

#include "ir/cfg.h"
#include "report/symbol-names.h"
#include "support/memory.h"
#include "tune/driver/builds.h"
#include "tune/driver/messages.h"
#include "tune/driver/region-evaluator.h"

#include <stdlib.h>
#include <string.h>

/* The prior noise variances, before any run has been timed.  */
static const double initial_replay_noise = 0.025 * 0.025,
                    initial_whole_run_noise = 0.03 * 0.03;

/* Whole runs cannot detect gains in a smaller fraction of the workload.  */
static const double min_whole_run_fraction = 0.1;

/* The number of generations for which the code of an unused variant is
   kept.  */
static const int max_idle_generations = 4;

void
sp_discard_variant (const struct sp_function_variants *function,
                    struct sp_variant *variant, const char *reason)
{
  char *name = sp_format_display_name (function->target->identity.name);
  char *options = sp_format_settings (&variant->settings);

  /* A variant's code has no unwind tables, so an exception through it
     aborts.  */
  bool may_throw = strncmp (function->target->identity.name, "_Z", 2) == 0
                   && strstr (reason, "crashes");

  if (variant == function->variants)
    sp_print_message (
        "%s is left to whole runs: when recompiled, %s%s", name, reason,
        may_throw ? " (as it does if an exception propagates through it)"
                  : "");
  else
    sp_print_message ("Discarded for %s, because %s: %s", name, reason,
                      options);
  variant->code_hash = 0;
  variant->discarded = true;
  free (options);
  free (name);
}

static bool
init_whole_run_evaluator (struct sp_evaluator *evaluator)
{
  const struct sp_plan *plan = &evaluator->project->plan;
  struct sp_function_variants *function = &evaluator->functions[0];

  for (int i = plan->n_targets - 1; i >= 0; i--)
    if (plan->targets[i].region == SP_NONE)
      {
        function->target = &plan->targets[i];
        evaluator->time_fraction = function->time_fraction
            += plan->targets[i].time_fraction;
      }
  if (evaluator->time_fraction < min_whole_run_fraction)
    return false;

  int build = sp_get_untuned_build (evaluator->project);
  *SP_APPEND (function->variants, function->n_variants) = (struct sp_variant){
    .build = build, .code_hash = sp_hash_build (evaluator->project, build)
  };
  function->n_built = evaluator->n_functions = evaluator->n_invocations = 1;
  return true;
}

bool
sp_init_evaluator (struct sp_evaluator *evaluator, struct sp_project *project,
                   int region)
{
  bool uses_replay = region != SP_NONE;

  *evaluator = (struct sp_evaluator){
    .project = project,
    .name = uses_replay ? project->plan.regions[region].name : "whole runs",
    .uses_replay = uses_replay,
    .noise_variance
    = uses_replay ? initial_replay_noise : initial_whole_run_noise
  };
  return uses_replay ? sp_init_region_evaluator (evaluator, region)
                     : init_whole_run_evaluator (evaluator);
}

static void
build_variant (struct sp_evaluator *evaluator, struct sp_variant *variant)
{
  const struct sp_plan *plan = &evaluator->project->plan;
  struct sp_tuning tuning = {};
  struct sp_error failure;

  for (int i = 0; i < plan->n_targets; i++)
    if (plan->targets[i].region == SP_NONE)
      sp_tuning_add (&tuning, &plan->targets[i].identity, &variant->settings);
  variant->build = sp_create_build (evaluator->project, &tuning, 0, &failure);
  if (variant->build)
    variant->code_hash = sp_hash_build (evaluator->project, variant->build);
  else
    sp_discard_variant (evaluator->functions, variant, failure.message);
  sp_tuning_free (&tuning);
}

void
sp_build_variants (struct sp_evaluator *evaluator)
{
  struct sp_function_variants *function = evaluator->functions;

  if (evaluator->uses_replay)
    sp_compile_region_variants (evaluator);
  else
    while (function->n_built < function->n_variants)
      build_variant (evaluator, &function->variants[function->n_built++]);
}

bool
sp_time_round (struct sp_evaluator *evaluator, struct sp_round *round,
               uint64_t seed)
{
  struct sp_function_variants *function = evaluator->functions;
  int builds[SP_MAX_CANDIDATES];

  if (evaluator->uses_replay)
    return sp_time_region_round (evaluator, round, seed);
  for (int i = 0; i < round->n_runs; i++)
    builds[i]
        = function
              ->variants[function->candidate_variants[round->candidates[i][0]]]
              .build;

  int failed = sp_time_builds (evaluator->project, builds, round->n_runs,
                               round->seconds);
  if (failed != SP_NONE && round->candidates[failed][0])
    sp_discard_variant (
        function,
        &function->variants
             [function->candidate_variants[round->candidates[failed][0]]],
        "its run fails");
  return failed == SP_NONE;
}

void
sp_evict_idle_variants (struct sp_evaluator *evaluator)
{
  for (int f = 0; f < evaluator->n_functions; f++)
    for (int v = 1; v < evaluator->functions[f].n_variants; v++)
      {
        struct sp_variant *variant = &evaluator->functions[f].variants[v];

        if (++variant->idle_generations <= max_idle_generations)
          continue;
        sp_release_object (variant->object);
        if (variant->build)
          sp_remove_build (evaluator->project, variant->build);
        variant->object = nullptr;
        variant->build = 0;
      }
}
