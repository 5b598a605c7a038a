/* Full builds for `staticprof tune'.  The build command always writes the same
   files, so the artifacts of each build are saved in the work directory and
   restored before each of its runs.  Runs of several builds can then
   alternate, though never run concurrently.  */

#include "tune/driver/builds.h"

#include "ir/cfg.h"
#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/files.h"
#include "support/memory.h"
#include "support/timer.h"
#include "tune/driver/commands.h"
#include "tune/driver/work-directory.h"

#include <error.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum
{
  TIMING_CACHE_SIZE = 64
};

static char *
get_saved_artifact_path (const struct sp_project *project, int build,
                         int artifact)
{
  return sp_format ("%s/builds/%d.%d", project->work_directory, build,
                    artifact);
}

/* Save PROJECT's artifacts as those of BUILD or, if RESTORE, copy them
   back.  */
static void
copy_artifacts (const struct sp_project *project, int build, bool restore)
{
  struct sp_error failure;

  for (int i = 0; i < project->plan.n_artifacts; i++)
    {
      char *saved = get_saved_artifact_path (project, build, i),
           *artifact = project->plan.artifacts[i];

      sp_exit_on_failure (sp_copy_file (restore ? saved : artifact,
                                        restore ? artifact : saved, &failure),
                          &failure);
      free (saved);
    }
}

void
sp_install_build (const struct sp_project *project, int build)
{
  copy_artifacts (project, build, true);
}

void
sp_remove_build (const struct sp_project *project, int build)
{
  for (int i = 0; i < project->plan.n_artifacts; i++)
    {
      char *saved = get_saved_artifact_path (project, build, i);

      remove (saved);
      free (saved);
    }
}

uint64_t
sp_hash_build (const struct sp_project *project, int build)
{
  uint64_t hash = 0;

  for (int i = 0; i < project->plan.n_artifacts; i++)
    {
      char *saved = get_saved_artifact_path (project, build, i);

      sp_hash_files (&hash, saved);
      free (saved);
    }
  return hash;
}

/* Run PROJECT's build command with TUNING, which may be null, and LAYOUT_SEED.
   Return true if it succeeds.  */
static bool
run_tuned_build (struct sp_project *project, struct sp_tuning *tuning,
                 int layout_seed)
{
  char *profile = sp_get_project_profile_path (project),
       *path = sp_get_work_path (project, "tuning");
  char *profile_flag = sp_format_path_flag (project, "profile", profile),
       *tuning_flag = sp_format_path_flag (project, "tuning", path);
  char *flags = sp_format ("%s %s -fplugin-arg-staticprof-shift=%d",
                           profile_flag, tuning_flag, layout_seed);
  struct sp_error failure;

  sp_exit_on_failure (sp_write_tuning (tuning ? tuning : &(struct sp_tuning){},
                                       path, &failure),
                      &failure);

  int n_units = sp_run_build (project, flags, "built");
  if (n_units == 0)
    error (EXIT_FAILURE, 0, "the build command no longer compiles anything");
  free (flags);
  free (tuning_flag);
  free (profile_flag);
  free (path);
  free (profile);
  return n_units > 0;
}

/* Run PROJECT's workload, and check that it succeeds with the expected output.
   If the build is not TUNED, different output means that the output is
   nondeterministic, and disables the check.  */
static bool
check_run (struct sp_project *project, bool tuned, struct sp_error *failure)
{
  uint64_t output_hash;
  int status = sp_run_workload (project, nullptr, &output_hash, failure);

  if (status != 0)
    return sp_set_error (failure, "its run fails or hangs");
  if (!tuned && output_hash != project->plan.output_hash)
    project->plan.output_hash = 0;
  return !project->plan.output_hash || output_hash == project->plan.output_hash
         || sp_set_error (failure, "its run prints different output");
}

int
sp_create_build (struct sp_project *project, struct sp_tuning *tuning,
                 int layout_seed, struct sp_error *failure)
{
  static int n_builds;

  if (n_builds == 0)
    free (sp_reset_work_subdirectory (project, "builds"));
  if (!run_tuned_build (project, tuning, layout_seed))
    return sp_set_error (failure, "its build fails");
  if (!check_run (project, tuning, failure))
    return 0;

  char *directory = sp_get_work_path (project, "builds");
  sp_exit_on_failure (sp_make_directory (directory, failure), failure);
  free (directory);
  copy_artifacts (project, ++n_builds, false);
  return n_builds;
}

int
sp_get_untuned_build (struct sp_project *project)
{
  struct sp_error failure;

  if (!project->untuned_build
      && !(project->untuned_build
           = sp_create_build (project, nullptr, 0, &failure)))
    sp_exit_with_command_log (project,
                              "the build without tuning, or its run,");
  return project->untuned_build;
}

/* The context of install_next_build.  */
struct run_order
{
  const struct sp_project *project;
  const int *builds;
};

static void
install_next_build (size_t index, void *context)
{
  const struct run_order *run_order = context;

  sp_install_build (run_order->project, run_order->builds[index]);
}

/* Return the time in TIMING, a run of BUILD, corrected for interference on the
   core.  The timer measures that with a calibration loop.  The sensitivity of
   the workload to it is estimated by regression on the differences between
   consecutive runs of a build.  */
static double
normalize_time (int build, const struct sp_timing *timing)
{
  /* The initial sums correspond to one observation, in which a calibration
     loop 5% slower meant a run 3.5% slower.  */
  static double sum_of_squares = 0.05 * 0.05, sum_of_products = 0.05 * 0.035,
                reference_calibration;
  static struct sp_timing last_timings[TIMING_CACHE_SIZE];
  static int last_builds[TIMING_CACHE_SIZE];
  int index = build % TIMING_CACHE_SIZE;

  if (last_builds[index] == build)
    {
      double calibration_change = timing->log_calibration_time
                                  - last_timings[index].log_calibration_time;

      sum_of_squares += calibration_change * calibration_change;
      sum_of_products += calibration_change
                         * log (timing->seconds / last_timings[index].seconds);
    }
  last_builds[index] = build;
  last_timings[index] = *timing;
  if (reference_calibration == 0)
    reference_calibration = timing->log_calibration_time;
  return timing->seconds
         * exp (sum_of_products / sum_of_squares
                * (reference_calibration - timing->log_calibration_time));
}

int
sp_time_builds (const struct sp_project *project, const int *builds,
                int n_builds, double *seconds)
{
  struct run_order run_order = { project, builds };
  const struct sp_timer_options options
      = { .cpu_time = true,
          .calibrate = project->plan.single_threaded,
          .rounds = 1,
          .cpu = SP_ANY_CPU,
          .timeout = sp_get_run_timeout (project),
          .prepare = install_next_build,
          .context = &run_order };
  char *quiet_command
      = sp_format ("exec 2>/dev/null\n%s", project->plan.run_command);
  const char **commands = SP_NEW (const char *, n_builds);
  struct sp_timing *timings = SP_NEW (struct sp_timing, n_builds);
  struct sp_timer_error failure;

  for (int i = 0; i < n_builds; i++)
    commands[i] = quiet_command;

  bool ok = sp_time_commands (commands, n_builds, &options, timings, &failure);
  if (!ok && !failure.command)
    error (EXIT_FAILURE, failure.errnum, "cannot %s", failure.action);
  for (int i = 0; ok && i < n_builds; i++)
    seconds[i] = normalize_time (builds[i], &timings[i]);
  free (timings);
  free (commands);
  free (quiet_command);
  return ok ? SP_NONE : (int)failure.index;
}
