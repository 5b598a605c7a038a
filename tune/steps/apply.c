/* staticprof tune apply: confirm the best settings on fresh whole runs, and
   write the tuning file.  The confirmation is a paired test on the trimmed
   mean of log speedups (Yuen, 1974), with early stopping;
   search/confirmation.c has its criterion.  The placement of code can matter
   more than its contents, so the builds are compared in several layouts.  */

#include "tune/steps/apply.h"

#include "ir/cfg.h"
#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/memory.h"
#include "support/progress.h"
#include "support/timer.h"
#include "tune/driver/builds.h"
#include "tune/driver/messages.h"
#include "tune/driver/work-directory.h"
#include "tune/search/confirmation.h"

#include <error.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum
{
  MAX_LAYOUTS = 3,
  MIN_PAIRS_TO_STOP_EARLY = 18,
  MAX_PAIRS = 600
};

/* The gain, in standard errors, that ends the runs early.  */
static const double early_stop_threshold = 3.5;

/* The fractions of the budget for the runs and, at most, for the builds.  */
static const double run_time_fraction = 0.25, build_time_fraction = 0.1;

/* The fraction of the pairs that is trimmed at each end.  */
static const double trim_fraction = 0.2;

static int
choose_layout_count (const struct sp_project *project)
{
  double affordable = build_time_fraction * project->budget_seconds
                      / (2 * project->plan.build_seconds);

  return (int)SP_CLAMP (affordable, 1, MAX_LAYOUTS);
}

double
sp_estimate_confirmation_seconds (const struct sp_project *project)
{
  const struct sp_plan *plan = &project->plan;

  return 2 * choose_layout_count (project)
             * (plan->build_seconds + plan->run_seconds)
         + fmax (run_time_fraction * project->budget_seconds,
                 2 * SP_MIN_PAIRS * plan->run_seconds);
}

static int
compare_doubles (const void *a, const void *b)
{
  return SP_COMPARE (*(const double *)a, *(const double *)b);
}

/* Return the trimmed mean of the N VALUES, with its variance from the
   winsorized values.  */
static struct sp_gaussian
compute_trimmed_mean (const double *values, int n)
{
  double *sorted = memcpy (SP_NEW (double, n), values, n * sizeof *values);
  int n_trimmed = (int)(trim_fraction * n), n_kept = n - 2 * n_trimmed;
  double sum = 0, winsorized_sum = 0, sum_of_squares = 0;

  qsort (sorted, n, sizeof *sorted, compare_doubles);
  for (int i = 0; i < n; i++)
    {
      double winsorized = sorted[SP_CLAMP (i, n_trimmed, n - n_trimmed - 1)];

      sum += i >= n_trimmed && i < n - n_trimmed ? winsorized : 0;
      winsorized_sum += winsorized;
      sum_of_squares += winsorized * winsorized;
    }
  free (sorted);
  return (struct sp_gaussian){
    sum / n_kept,
    fmax (sum_of_squares - winsorized_sum * winsorized_sum / n, 0)
        / (n_kept * (n_kept - 1))
  };
}

struct confirmation
{
  struct sp_tuning existing; /* The baseline, from the output file.  */

  /* Indexed by layout: the IDs of the baseline build and of the tuned one.  */
  int builds[MAX_LAYOUTS][2];
  int n_layouts, n_pairs;
  struct sp_gaussian gain; /* The logarithm of the speedup.  */

  /* The gain that the search predicts.  It stays zero if there is an existing
     tuning, with which the search has not compared anything.  */
  struct sp_gaussian predicted_gain;
};

/* Return the ID of CONFIRMATION's baseline build for LAYOUT, creating it if
   necessary, or 0 with FAILURE set.  */
static int
get_baseline_build (struct sp_project *project,
                    struct confirmation *confirmation, int layout,
                    struct sp_error *failure)
{
  int *build = &confirmation->builds[layout][0];

  if (!*build && confirmation->existing.n_entries > 0)
    *build
        = sp_create_build (project, &confirmation->existing, layout, failure);
  else if (!*build)
    *build = layout ? sp_create_build (project, nullptr, layout, failure)
                    : sp_get_untuned_build (project);
  return *build;
}

/* Create CONFIRMATION's baseline build and a build with TUNING, for each
   layout.  */
static bool
build_layouts (struct sp_project *project, struct confirmation *confirmation,
               struct sp_tuning *tuning, struct sp_error *failure)
{
  for (int layout = 0; layout < confirmation->n_layouts; layout++)
    if (!get_baseline_build (project, confirmation, layout, failure)
        || !(confirmation->builds[layout][1]
             = sp_create_build (project, tuning, layout, failure)))
      return false;
  return true;
}

/* Time pairs of runs of CONFIRMATION's builds until DEADLINE, or until the
   outcome is clear.  Return true if the gain is significant.  */
static bool
time_pairs (const struct sp_project *project,
            struct confirmation *confirmation, double deadline,
            struct sp_error *failure)
{
  double gains[MAX_PAIRS], seconds[2];
  int n = 0;

  do
    {
      for (int layout = 0; layout < confirmation->n_layouts; layout++)
        {
          if (sp_time_builds (project, confirmation->builds[layout], 2,
                              seconds)
              != SP_NONE)
            return sp_set_error (failure, "a run fails");
          gains[n++] = log (seconds[0] / seconds[1]);
        }
      if (n >= SP_MIN_PAIRS)
        confirmation->gain = compute_trimmed_mean (gains, n);
    }
  while (n < SP_MIN_PAIRS
         || (n < MAX_PAIRS && sp_get_monotonic_time () < deadline
             && (n < MIN_PAIRS_TO_STOP_EARLY
                 || fabs (confirmation->gain.mean)
                        < early_stop_threshold
                              * sqrt (confirmation->gain.variance))));
  confirmation->n_pairs = n;
  return sp_gain_confirmed_p (confirmation->gain, n,
                              confirmation->predicted_gain)
         || sp_set_error (
             failure, "its speedup is %.3f +- %.3f in %d pairs of whole runs",
             exp (confirmation->gain.mean), sqrt (confirmation->gain.variance),
             n);
}

/* Return a tuning with the best settings of PROJECT's targets, and print them.
   If ONLY_REPLAYED, include only the targets in regions, and print
   nothing.  */
static struct sp_tuning
collect_best_settings (const struct sp_project *project, bool only_replayed)
{
  struct sp_tuning tuning = {};
  struct sp_individual best;

  for (int i = 0; i < project->plan.n_targets; i++)
    {
      const struct sp_tuning_target *target = &project->plan.targets[i];

      if ((only_replayed && target->region == SP_NONE)
          || !sp_find_best_individual (&project->results, &target->identity,
                                       &best))
        continue;
      sp_tuning_add (&tuning, &target->identity, &best.settings);
      if (!only_replayed)
        sp_print_function_gain (&target->identity, target->time_fraction,
                                &best);
    }
  return tuning;
}

/* Return true if TUNING is significantly faster than CONFIRMATION's baseline.
   The runs take at most TIME_FRACTION of the remaining time.  */
static bool
confirm_tuning (struct sp_project *project, struct confirmation *confirmation,
                struct sp_tuning *tuning, double time_fraction)
{
  const char *plural = tuning->n_entries == 1 ? "" : "s";
  struct sp_error failure;

  if (confirmation->existing.n_entries == 0)
    confirmation->predicted_gain = sp_predict_tuning_gain (
        &project->results, project->searcher_id, tuning);
  sp_begin_progress ("confirming", "the gain on whole runs");

  bool ok = build_layouts (project, confirmation, tuning, &failure)
            && time_pairs (
                project, confirmation,
                sp_get_monotonic_time ()
                    + time_fraction
                          * fmax (project->deadline - sp_get_monotonic_time (),
                                  run_time_fraction * project->budget_seconds),
                &failure);
  sp_end_progress ();
  if (ok)
    sp_print_message (
        "Confirmed: speedup %.3f +- %.3f in %d pairs of whole runs, "
        "over %d layout%s",
        exp (confirmation->gain.mean), sqrt (confirmation->gain.variance),
        confirmation->n_pairs, confirmation->n_layouts,
        confirmation->n_layouts == 1 ? "" : "s");
  else
    sp_print_message ("The tuning of %d function%s is not confirmed: %s",
                      tuning->n_entries, plural, failure.message);
  return ok;
}

/* Copy PROJECT's recorded profile beside the tuning file PATH, and print how
   to build.  An existing profile may be the user's, so it is never
   replaced.  */
static void
save_tuning_profile (const struct sp_project *project, const char *path)
{
  char *profile = sp_get_project_profile_path (project),
       *tuning_profile = sp_get_tuning_profile_path (path);
  struct sp_error failure;

  if (!project->plan.profile && access (tuning_profile, F_OK) != 0)
    sp_exit_on_failure (sp_copy_file (profile, tuning_profile, &failure),
                        &failure);
  if (access (tuning_profile, F_OK) == 0
      && sp_file_contents_equal_p (profile, tuning_profile))
    sp_print_message (
        "Build with `staticprof flags --tuning %s', and keep %s beside it.",
        path, tuning_profile);
  else
    sp_print_message (
        "Build with `staticprof flags --tuning %s --profile %s'.", path,
        profile);
  free (tuning_profile);
  free (profile);
}

void
sp_read_existing_tuning (struct sp_tuning *existing, const char *path)
{
  struct sp_error failure;

  if (sp_file_nonempty_p (path) && !sp_read_tuning (existing, path, &failure))
    error (EXIT_FAILURE, 0, "%s; remove it, or write another file",
           failure.message);
}

void
sp_run_apply_step (struct sp_project *project, const char *path)
{
  struct sp_tuning all = collect_best_settings (project, false),
                   replayed = collect_best_settings (project, true);
  struct sp_tuning empty = {}, *chosen = &empty;
  struct confirmation confirmation
      = { .n_layouts = choose_layout_count (project) };
  struct sp_error failure;

  /* Settings found by whole runs are less certain, and may cancel the gain of
     the others.  If so, retry without them.  */
  bool has_fallback
      = replayed.n_entries > 0 && replayed.n_entries < all.n_entries;

  /* This also detects whether the output differs between builds.  */
  sp_get_untuned_build (project);
  sp_read_existing_tuning (&confirmation.existing, path);
  if (confirmation.existing.n_entries > 0
      && !get_baseline_build (project, &confirmation, 0, &failure))
    error (EXIT_FAILURE, 0, "with the existing %s, %s; remove it and resume",
           path, failure.message);
  if (confirmation.existing.n_entries > 0)
    sp_print_message ("Speedups are relative to the existing %s.", path);
  if (all.n_entries == 0)
    sp_print_message ("No settings have a significant gain.");
  else if (confirm_tuning (project, &confirmation, &all,
                           has_fallback ? 0.6 : 1))
    chosen = &all;
  else if (has_fallback
           && confirm_tuning (project, &confirmation, &replayed, 1))
    chosen = &replayed;
  if (chosen == &empty && confirmation.existing.n_entries > 0)
    sp_print_message ("Kept %s, since no faster tuning was confirmed.", path);
  else
    {
      sp_exit_on_failure (sp_write_tuning (chosen, path, &failure), &failure);
      sp_print_message ("Wrote %s, with %d tuned function%s.", path,
                        chosen->n_entries, chosen->n_entries == 1 ? "" : "s");
    }
  save_tuning_profile (project, path);
  sp_install_build (
      project, chosen == &empty
                   ? get_baseline_build (project, &confirmation, 0, &failure)
                   : confirmation.builds[0][1]);
  sp_tuning_free (&confirmation.existing);
  sp_tuning_free (&all);
  sp_tuning_free (&replayed);
}
