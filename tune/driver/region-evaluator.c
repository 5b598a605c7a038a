/* The evaluator of a region.  One compilation of a unit yields a variant of
   each of its hot functions, and any combination of variants can then be
   linked into a capture and replayed.  A replay also checks that the variants
   have the effects of the original code.  */

#include "tune/driver/region-evaluator.h"

#include "ir/cfg.h"
#include "support/fatal.h"
#include "support/memory.h"
#include "support/timer.h"
#include "tune/capture/capture-file.h"
#include "tune/driver/messages.h"
#include "tune/driver/work-directory.h"
#include "tune/replay/linker.h"
#include "tune/replay/recompile.h"
#include "tune/replay/sandbox.h"

#include <error.h>
#include <stdlib.h>
#include <string.h>

/* A short call is repeated for about RUN_SECONDS, which amortizes the start of
   the sandbox.  Each repetition takes REPEAT_OVERHEAD_SECONDS besides.  */
static const double run_seconds = 20e-3, repeat_overhead_seconds = 0.3e-3;

/* Return the image FILE among PROJECT's captures, reading it on first use.  */
static const struct sp_image *
get_image (const struct sp_project *project, const char *file)
{
  static struct cached_image
  {
    const struct sp_image *image;
  } *images;
  static int n_images;
  struct sp_error failure;

  for (int i = 0; i < n_images; i++)
    if (strcmp (images[i].image->file, file) == 0)
      return images[i].image;

  char *path = sp_format ("%s/captures/%s", project->work_directory, file);
  const struct sp_image *image = sp_read_image (path, file, &failure);

  sp_exit_on_failure (image, &failure);
  free (path);
  return SP_APPEND (images, n_images)->image = image;
}

/* The compilations for the unbuilt variants of an evaluator.  */
struct batch
{
  struct sp_compile_job jobs[SP_MAX_FACTORS * SP_MAX_CANDIDATES];
  int n_jobs;
  /* Indexed by function, and by variant from the first unbuilt one.  */
  int job_indexes[SP_MAX_FACTORS][SP_MAX_CANDIDATES];
};

static bool
same_unit_p (const struct sp_tuning_target *a,
             const struct sp_tuning_target *b)
{
  return a->unit == b->unit && strcmp (a->image, b->image) == 0;
}

/* Add to BATCH the unbuilt variant number OFFSET of EVALUATOR's function F.
   It joins the job of an earlier function in the same unit if there is one;
   otherwise a job with its files in DIRECTORY is created.  */
static void
add_to_batch (struct batch *batch, const struct sp_evaluator *evaluator, int f,
              int offset, const char *directory)
{
  const struct sp_function_variants *function = &evaluator->functions[f];
  int *job_index = &batch->job_indexes[f][offset];

  *job_index = batch->n_jobs;
  for (int other = 0; other < f; other++)
    if (evaluator->functions[other].n_built + offset
            < evaluator->functions[other].n_variants
        && same_unit_p (evaluator->functions[other].target, function->target))
      *job_index = batch->job_indexes[other][offset];
  if (*job_index == batch->n_jobs)
    batch->jobs[batch->n_jobs++] = (struct sp_compile_job){
      .unit
      = sp_find_unit (&evaluator->project->units, function->target->unit),
      .untuned = function->n_built == 0,
      .stem = sp_format ("%s/%d", directory, *job_index)
    };
  if (!batch->jobs[*job_index].unit)
    error (EXIT_FAILURE, 0,
           "a unit description is missing from %s; capture again",
           evaluator->project->work_directory);
  sp_tuning_add (&batch->jobs[*job_index].tuning, &function->target->identity,
                 &function->variants[function->n_built + offset].settings);
}

/* Give VARIANT of FUNCTION the code that JOB has compiled, or discard it.  The
   job's object file is cached in *OBJECT.  */
static void
attach_variant_code (const struct sp_evaluator *evaluator,
                     const struct sp_function_variants *function,
                     struct sp_variant *variant,
                     const struct sp_compile_job *job,
                     struct sp_object **object)
{
  const struct sp_tuning_target *target = function->target;
  char *path = sp_format ("%s.o", job->stem);
  struct sp_error failure;

  sp_set_error (&failure, "its unit does not compile");
  if (!*object && job->succeeded)
    *object
        = sp_read_object (path, get_image (evaluator->project, target->image),
                          target->unit, &failure);
  variant->object = *object;
  if (*object)
    (*object)->reference_count++;
  variant->code_hash
      = *object ? sp_hash_function_code (*object, target->identity.name) : 0;

  /* A tuned variant may have no code because it is inlined into all its
     callers.  That is not an error.  */
  if (!*object || (!variant->code_hash && job->untuned))
    sp_discard_variant (function, variant,
                        *object ? "it has no out-of-line code"
                                : failure.message);
  free (path);
}

void
sp_compile_region_variants (struct sp_evaluator *evaluator)
{
  struct sp_project *project = evaluator->project;
  char *directory = sp_reset_work_subdirectory (project, "candidates"),
       *profile = sp_get_project_profile_path (project);
  struct batch batch = {};
  struct sp_error failure;

  for (int f = 0; f < evaluator->n_functions; f++)
    for (int offset = 0; evaluator->functions[f].n_built + offset
                         < evaluator->functions[f].n_variants;
         offset++)
      add_to_batch (&batch, evaluator, f, offset, directory);
  sp_exit_on_failure (sp_compile_units (batch.jobs, batch.n_jobs,
                                        project->plugin, profile,
                                        project->parallelism, &failure),
                      &failure);

  struct sp_object **objects = SP_NEW (struct sp_object *, batch.n_jobs);
  for (int f = 0; f < evaluator->n_functions; f++)
    {
      struct sp_function_variants *function = &evaluator->functions[f];

      for (const int *c = batch.job_indexes[f];
           function->n_built < function->n_variants; c++)
        attach_variant_code (evaluator, function,
                             &function->variants[function->n_built++],
                             &batch.jobs[*c], &objects[*c]);
    }
  for (int i = 0; i < batch.n_jobs; i++)
    {
      sp_tuning_free (&batch.jobs[i].tuning);
      free (batch.jobs[i].stem);
    }
  free (objects);
  free (profile);
  free (directory);
}

/* Initialize REPLAY for EVALUATOR's INVOCATION.  VARIANTS, indexed by
   function, selects the variants to link, with SP_NONE for the original code.
   SEED randomizes their addresses.  */
static bool
prepare_replay (struct sp_replay *replay, const struct sp_evaluator *evaluator,
                int invocation, const int *variants, uint64_t seed,
                struct sp_error *failure)
{
  const struct sp_invocation *captured = &evaluator->invocations[invocation];
  struct sp_replacement replacements[SP_MAX_FACTORS];
  int n_replacements = 0;

  for (int f = 0; f < evaluator->n_functions; f++)
    if (variants[f] != SP_NONE)
      replacements[n_replacements++] = (struct sp_replacement){
        evaluator->functions[f].variants[variants[f]].object,
        evaluator->functions[f].target->identity.name
      };
  *replay
      = (struct sp_replay){ .capture = &captured->capture,
                            .expected = &captured->effects,
                            .timeout = 1 + 10 * captured->effects.seconds };
  return sp_link_replacements (&replay->patches, &captured->capture,
                               replacements, n_replacements, seed, failure);
}

/* Replay EVALUATOR's INVOCATION with VARIANT of function F and the original
   code of the others, and return true if it has the expected effects.  If F is
   SP_NONE, use the untuned variants of all functions.  */
static bool
check_variant (const struct sp_evaluator *evaluator, int invocation, int f,
               int variant, struct sp_error *failure)
{
  int variants[SP_MAX_FACTORS];
  struct sp_replay replay;

  for (int i = 0; i < evaluator->n_functions; i++)
    variants[i] = i == f ? variant : f == SP_NONE ? 0 : SP_NONE;

  bool correct
      = prepare_replay (&replay, evaluator, invocation, variants, 0, failure)
        && sp_run_replay (&replay, nullptr, failure);
  sp_patches_free (&replay.patches);
  return correct;
}

/* The context of exec_replay.  */
struct round_context
{
  const struct sp_evaluator *evaluator;
  const struct sp_round *round;
  uint64_t seed;
};

/* The timer's `call' callback: become the sandbox for RUN of the round in
   CONTEXT.  */
static void
exec_replay (size_t run, void *context)
{
  const struct round_context *round_context = context;
  int variants[SP_MAX_FACTORS];
  struct sp_replay replay;
  struct sp_error ignored;

  for (int f = 0; f < round_context->evaluator->n_functions; f++)
    variants[f]
        = round_context->evaluator->functions[f]
              .candidate_variants[round_context->round->candidates[run][f]];
  if (prepare_replay (&replay, round_context->evaluator,
                      round_context->round->invocation, variants,
                      round_context->seed + run, &ignored))
    {
      replay.n_repeats
          = (int)(run_seconds
                  / (replay.expected->seconds + repeat_overhead_seconds));
      sp_run_sandbox (&replay);
    }
}

bool
sp_time_region_round (struct sp_evaluator *evaluator, struct sp_round *round,
                      uint64_t seed)
{
  struct round_context round_context = { evaluator, round, seed };
  const struct sp_timer_options options = { .concurrent = true,
                                            .rounds = 1,
                                            .cpu = SP_ANY_CPU,
                                            .call = exec_replay,
                                            .context = &round_context };
  struct sp_timing timings[SP_MAX_CANDIDATES];
  struct sp_timer_error timer_error;
  struct sp_error failure;

  if (sp_time_calls (round->n_runs, &options, timings, &timer_error))
    {
      for (int i = 0; i < round->n_runs; i++)
        round->seconds[i] = timings[i].seconds;
      return true;
    }
  if (!timer_error.command)
    error (EXIT_FAILURE, timer_error.errnum, "cannot %s", timer_error.action);
  for (int f = 0; f < evaluator->n_functions; f++)
    {
      struct sp_function_variants *function = &evaluator->functions[f];
      int variant
          = function
                ->candidate_variants[round->candidates[timer_error.index][f]];

      if (variant > 0
          && !check_variant (evaluator, round->invocation, f, variant,
                             &failure))
        sp_discard_variant (function, &function->variants[variant],
                            failure.message);
    }
  return false;
}

/* Read REGION's captures into EVALUATOR, and record their effects with the
   original code.  */
static void
load_invocations (struct sp_evaluator *evaluator,
                  const struct sp_captured_region *region)
{
  const char *directory = sp_get_work_path (evaluator->project, "captures");
  struct sp_error failure;

  for (int i = 0; i < SP_MIN (region->n_captures, SP_MAX_INVOCATIONS); i++)
    {
      struct sp_invocation *invocation
          = &evaluator->invocations[evaluator->n_invocations];
      struct sp_replay replay
          = { .capture = &invocation->capture,
              .timeout = 10 + evaluator->project->budget_seconds / 10 };

      *invocation = (struct sp_invocation){};
      sp_exit_on_failure (sp_read_capture (&invocation->capture, directory,
                                           region->captures[i], &failure),
                          &failure);
      if (sp_run_replay (&replay, &invocation->effects, &failure))
        evaluator->n_invocations++;
      else
        sp_print_message ("A call of %s cannot be replayed: %s", region->name,
                          failure.message);
    }
}

/* Move the functions whose untuned variant is discarded from EVALUATOR's
   region to whole runs.  */
static void
remove_unreplayable_functions (struct sp_evaluator *evaluator)
{
  struct sp_tuning_target *targets = evaluator->project->plan.targets;
  int n = 0;

  for (int f = 0; f < evaluator->n_functions; f++)
    if (evaluator->functions[f].variants[0].code_hash
        && evaluator->n_invocations > 0)
      evaluator->functions[n++] = evaluator->functions[f];
    else
      targets[evaluator->functions[f].target - targets].region = SP_NONE;
  evaluator->n_functions = n;
}

bool
sp_init_region_evaluator (struct sp_evaluator *evaluator, int region)
{
  const struct sp_plan *plan = &evaluator->project->plan;
  struct sp_error failure;

  for (int i = 0;
       i < plan->n_targets && evaluator->n_functions < SP_MAX_FACTORS; i++)
    if (plan->targets[i].region == region)
      {
        struct sp_function_variants *function
            = &evaluator->functions[evaluator->n_functions++];

        function->target = &plan->targets[i];
        function->time_fraction
            = SP_MIN (function->target->time_fraction
                          / plan->regions[region].time_fraction,
                      1);
        *SP_APPEND (function->variants, function->n_variants)
            = (struct sp_variant){};
      }
  load_invocations (evaluator, &plan->regions[region]);
  sp_compile_region_variants (evaluator);
  remove_unreplayable_functions (evaluator);
  for (int i = 0; i < evaluator->n_invocations; i++)
    if (!check_variant (evaluator, i, SP_NONE, 0, &failure))
      {
        for (int f = 0; f < evaluator->n_functions; f++)
          if (!check_variant (evaluator, i, f, 0, &failure))
            sp_discard_variant (&evaluator->functions[f],
                                evaluator->functions[f].variants,
                                failure.message);
        remove_unreplayable_functions (evaluator);
      }
  for (int f = 0; f < evaluator->n_functions; f++)
    evaluator->time_fraction += evaluator->functions[f].target->time_fraction;
  return evaluator->n_functions > 0;
}
