/* staticprof tune capture: record a profile, build with it, find the hot
   functions by sampling the workload, and capture the regions that contain
   them.  */

#include "tune/steps/capture.h"

#include "instrument/collect.h"
#include "instrument/runtime/runtime.h"
#include "ir/cfg.h"
#include "profile/file/load-save.h"
#include "report/symbol-names.h"
#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/files.h"
#include "support/memory.h"
#include "support/progress.h"
#include "support/timer.h"
#include "tune/driver/commands.h"
#include "tune/driver/messages.h"
#include "tune/driver/work-directory.h"
#include "tune/replay/recompile.h"
#include "tune/steps/regions.h"

#include <error.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum
{
  MAX_TARGETS = 24,
  MIN_SAMPLES = 600,
  MAX_SAMPLED_RUNS = 8
};

/* The fraction of the workload's time that makes a function a target.  */
static const double min_time_fraction = 0.015;

/* Build PROJECT with FLAGS, and read the units that are described in the
   subdirectory UNITS_NAME.  Return true if there are at least MIN_UNITS.  */
static bool
build_and_read_units (struct sp_project *project, const char *flags,
                      const char *units_name, int min_units)
{
  sp_begin_progress ("building", "the program");

  int n_units = sp_run_build (project, flags, units_name);
  sp_end_progress ();
  if (n_units < 0)
    sp_exit_with_command_log (project, "the build command");

  char *directory = sp_get_work_path (project, units_name);
  struct sp_error failure;

  sp_exit_on_failure (sp_read_unit_list (&project->units, directory, &failure),
                      &failure);
  free (directory);
  return n_units >= min_units;
}

/* Exit unless one of UNITS is optimized for speed.  */
static void
check_optimized (const struct sp_unit_list *units)
{
  for (int i = 0; i < units->n_units; i++)
    if (units->units[i].optimized)
      return;
  error (EXIT_FAILURE, 0,
         "the build does not optimize for speed, so there is nothing to tune; "
         "compile with -O2 or -O3 beside $STATICPROF_FLAGS");
}

/* Run PROJECT's workload, traced with CALLBACKS unless that is null, and
   update the plan's run time and output hash.  Return false with FAILURE set
   if a traced run fails; exit if an untraced one does.  */
static bool
run_and_hash_output (struct sp_project *project,
                     const struct sp_trace_callbacks *callbacks,
                     struct sp_error *failure)
{
  static bool is_first_run = true;
  double start_time = sp_get_monotonic_time ();
  uint64_t output_hash;

  sp_begin_progress ("running", "the program");

  int status = sp_run_workload (project, callbacks, &output_hash, failure);
  sp_end_progress ();
  if (status < 0)
    return false;
  if (status != 0 && callbacks)
    return sp_set_error (failure, "the run fails when it is traced");
  if (status != 0)
    sp_exit_with_command_log (project, "the run command");
  project->plan.output_hash
      = is_first_run || output_hash == project->plan.output_hash ? output_hash
                                                                 : 0;
  project->plan.run_seconds = sp_get_monotonic_time () - start_time;
  is_first_run = false;
  return true;
}

/* Run PROJECT's instrumented build, and save its profile in the work
   directory.  */
static void
record_profile (struct sp_project *project)
{
  char *directory = sp_reset_work_subdirectory (project, "counters"),
       *path = sp_get_project_profile_path (project);
  struct sp_profile profile = {};
  struct sp_error failure;

  setenv (SP_COUNTER_DIRECTORY_VARIABLE, directory, true);
  run_and_hash_output (project, nullptr, &failure);
  unsetenv (SP_COUNTER_DIRECTORY_VARIABLE);
  if (!sp_collect_counters (&profile, directory))
    error (EXIT_FAILURE, 0,
           "the run command must run what the build command makes");
  sp_save_profile (&profile, path);
  sp_profile_free (&profile);
  sp_remove_tree (directory);
  free (directory);
  free (path);
}

/* Return a new string of the flags for the build that is captured.  */
static char *
format_capture_flags (const struct sp_project *project)
{
  char *profile = sp_get_project_profile_path (project),
       *flags = sp_format_path_flag (project, "profile", profile);

  for (int i = 0; sp_capture_flags[i]; i++)
    {
      char *longer = sp_format ("%s %s", flags, sp_capture_flags[i]);

      free (flags);
      flags = longer;
    }
  free (profile);
  return flags;
}

/* Record a profile unless PROJECT has one, and make the build to capture,
   which begins at *START_TIME.  Return true if the build command recompiles
   everything each time, which two consecutive builds show.  */
static bool
make_initial_builds (struct sp_project *project, struct timespec *start_time)
{
  char *flags = format_capture_flags (project);
  bool profile_given = project->plan.profile;
  bool ok = build_and_read_units (
      project,
      profile_given ? flags : "-fplugin-arg-staticprof-instrument=context",
      "built", 1);

  if (ok)
    {
      check_optimized (&project->units);
      if (!profile_given)
        record_profile (project);
      clock_gettime (CLOCK_REALTIME_COARSE, start_time);

      /* The test programs of a configure script may be compiled only once.  */
      ok = build_and_read_units (
          project, flags, "units",
          project->plan.force_rebuild ? 1 : (project->units.n_units + 1) / 2);
    }
  free (flags);
  return ok;
}

static bool
modified_since_p (const struct stat *status, struct timespec time)
{
  return status->st_mtim.tv_sec != time.tv_sec
             ? status->st_mtim.tv_sec > time.tv_sec
             : status->st_mtim.tv_nsec >= time.tv_nsec;
}

static bool
mentions_staticprof_p (const struct sp_file *file, void *, struct sp_error *)
{
  return memmem (file->data, file->size, "staticprof", strlen ("staticprof"));
}

/* Add PATH to PLAN's artifacts if it was linked from code that the plugin
   compiled, at START_TIME or later.  Artifacts are overwritten, so no other
   file may qualify.  */
static void
maybe_add_artifact (struct sp_plan *plan, const char *path,
                    struct timespec start_time)
{
  struct sp_error ignored;
  struct stat status;
  GElf_Ehdr header;

  if (lstat (path, &status) != 0 || !S_ISREG (status.st_mode)
      || !modified_since_p (&status, start_time))
    return;

  Elf *elf = sp_open_elf (path, &ignored);
  if (elf && gelf_getehdr (elf, &header) && header.e_type != ET_REL
      && sp_read_file (path, mentions_staticprof_p, nullptr, &ignored))
    *SP_APPEND (plan->artifacts, plan->n_artifacts) = sp_copy_string (path);
  elf_end (elf);
}

/* The arguments of visit_file, since nftw passes no context.  */
static struct
{
  struct sp_plan *plan;
  struct timespec start_time;
} artifact_search;

static int
visit_file (const char *path, const struct stat *, int, struct FTW *)
{
  maybe_add_artifact (artifact_search.plan, path, artifact_search.start_time);
  return 0;
}

/* Set PLAN's artifacts to the modules in SAMPLES that were linked since
   START_TIME.  If there are none, search the build's directory instead.  */
static void
find_artifacts (struct sp_plan *plan, const struct sp_sampled_profile *samples,
                struct timespec start_time)
{
  const int max_open_directories = 16;

  for (int i = 0; i < samples->n_modules; i++)
    maybe_add_artifact (plan, samples->modules[i].path, start_time);
  artifact_search.plan = plan;
  artifact_search.start_time = start_time;
  if (plan->n_artifacts == 0)
    nftw (plan->directory, visit_file, max_open_directories,
          FTW_PHYS | FTW_MOUNT);
  if (plan->n_artifacts == 0)
    error (EXIT_FAILURE, 0,
           "the run command uses no program or library that the build command "
           "links");
}

/* Add TIME_FRACTION to PLAN's target for the function in UNIT that SYMBOL
   derives from, creating it if necessary.  */
static void
add_target_time (struct sp_plan *plan, const struct sp_unit_description *unit,
                 const char *symbol, double time_fraction)
{
  struct sp_tuning_target target = { .time_fraction = time_fraction,
                                     .region = SP_NONE,
                                     .unit = unit->key };

  if (time_fraction <= 0
      || !sp_find_source_function (unit, symbol, &target.identity))
    return;
  for (int i = 0; i < plan->n_targets; i++)
    if (sp_identity_compare (&plan->targets[i].identity, &target.identity)
        == 0)
      {
        plan->targets[i].time_fraction += time_fraction;
        sp_identity_free (&target.identity);
        return;
      }
  *SP_APPEND (plan->targets, plan->n_targets) = target;
}

/* Return the number of statements that RECORD's function executed, or 0 if it
   has no measured counts.  */
static double
count_executed_statements (struct sp_record *record)
{
  double n_statements = 0;

  for (int e = 0;
       record->source == SP_SOURCE_COUNTED && e < record->cfg.n_edges; e++)
    n_statements += (double)record->edges[e].weight
                    * (1 + record->blocks[record->cfg.edges[e].dest].size);
  return n_statements;
}

/* Find PROJECT's targets from its profile, when there are no samples.  This is
   less accurate, since counts reflect neither inlining nor time.  */
static void
estimate_targets_from_profile (struct sp_project *project)
{
  char *path = sp_get_project_profile_path (project);
  struct sp_profile profile = {};
  double total = 0;

  sp_load_profile (&profile, path);
  for (int i = 0; i < profile.n_records; i++)
    total += count_executed_statements (&profile.records[i]);
  for (int i = 0; i < profile.n_records; i++)
    {
      struct sp_record *record = &profile.records[i];
      double time_fraction
          = total > 0 ? count_executed_statements (record) / total : 0;

      for (int u = 0, n = project->plan.n_targets;
           time_fraction >= min_time_fraction && u < project->units.n_units
           && n == project->plan.n_targets;
           u++)
        add_target_time (&project->plan, &project->units.units[u],
                         record->identity.name, time_fraction);
    }
  sp_profile_free (&profile);
  free (path);
}

static int
compare_time_fractions (const void *a, const void *b)
{
  return SP_COMPARE (((const struct sp_tuning_target *)b)->time_fraction,
                     ((const struct sp_tuning_target *)a)->time_fraction);
}

static void
keep_hottest_targets (struct sp_plan *plan)
{
  if (plan->n_targets > 0)
    qsort (plan->targets, plan->n_targets, sizeof *plan->targets,
           compare_time_fractions);
  while (plan->n_targets > MAX_TARGETS
         || (plan->n_targets > 0
             && plan->targets[plan->n_targets - 1].time_fraction
                    < min_time_fraction))
    sp_identity_free (&plan->targets[--plan->n_targets].identity);
}

/* Sample PROJECT's workload into SAMPLES, and find the targets.  Return false
   with FAILURE set if none can be replayed.  */
static bool
sample_workload (struct sp_project *project,
                 struct sp_sampled_profile *samples, struct sp_error *failure)
{
  const struct sp_trace_callbacks callbacks
      = { .sample = sp_record_sample, .context = samples };

  for (int i = 0;
       i < MAX_SAMPLED_RUNS && samples->n_samples < MIN_SAMPLES
       && (i == 0 || samples->seconds * 50 < project->budget_seconds);
       i++)
    if (!run_and_hash_output (project, &callbacks, failure))
      {
        struct sp_error ignored;

        run_and_hash_output (project, nullptr, &ignored);
        return false;
      }
  sp_sort_samples (samples);
  for (int i = 0; i < samples->n_functions; i++)
    add_target_time (&project->plan, samples->functions[i].unit,
                     samples->functions[i].symbol->name,
                     samples->functions[i].self_seconds / samples->seconds);
  keep_hottest_targets (&project->plan);
  for (int i = 0; i < samples->n_functions; i++)
    if (!samples->functions[i].unit->lto && project->plan.n_targets > 0)
      return true;
  return sp_set_error (failure,
                       project->plan.n_targets > 0
                           ? "the code is generated at link time, under -flto"
                           : "no sample shows a function of the build: it "
                             "is stripped, or the run is too short");
}

static void
print_whole_run_targets (const struct sp_plan *plan)
{
  for (int i = 0; i < plan->n_targets; i++)
    if (plan->targets[i].region == SP_NONE)
      {
        char *name = sp_format_display_name (plan->targets[i].identity.name);

        sp_print_message ("%s (%.0f%% of the run) is left to whole runs", name,
                          100 * plan->targets[i].time_fraction);
        free (name);
      }
}

void
sp_run_capture_step (struct sp_project *project)
{
  struct sp_sampled_profile samples = { .units = &project->units };
  char *path = sp_get_work_path (project, "plan");
  struct sp_error failure;
  struct timespec start_time;

  if (!make_initial_builds (project, &start_time))
    {
      project->plan.force_rebuild = true;
      if (!make_initial_builds (project, &start_time))
        error (EXIT_FAILURE, 0,
               "the build command must recompile the program each time, "
               "with the flags in $STATICPROF_FLAGS; put it in single quotes");
      sp_print_message (
          "The build does not clean first, so make is run with -B.");
    }
  if (sample_workload (project, &samples, &failure))
    sp_capture_regions (project, &samples);
  else
    sp_print_message ("Nothing can be replayed: %s.", failure.message);
  if (project->plan.n_targets == 0)
    {
      estimate_targets_from_profile (project);
      keep_hottest_targets (&project->plan);
    }
  project->plan.single_threaded = samples.n_samples > 0 && !samples.threaded;
  find_artifacts (&project->plan, &samples, start_time);
  print_whole_run_targets (&project->plan);
  sp_exit_on_failure (sp_write_plan (&project->plan, path, &failure),
                      &failure);
  free (path);
}
