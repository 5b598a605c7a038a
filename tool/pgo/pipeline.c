/* The sequence of steps of `staticprof pgo': check the set-up, build
   instrumented, train, rebuild, audit, and time.  The profile and the result
   of an earlier run are replaced only after the audit.  Every failure exits
   through clean_up, which removes the instrumented files.  */

#include "tool/pgo/pipeline.h"

#include "profile/file/load-save.h"
#include "profile/file/profile-file.h"
#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/memory.h"
#include "support/progress.h"
#include "tool/pgo/builds.h"
#include "tool/pgo/files/compiled-files.h"
#include "tool/pgo/files/installed-files.h"
#include "tool/pgo/files/work-directory.h"
#include "tool/pgo/recipes.h"
#include "tool/pgo/summary.h"
#include "tool/pgo/timing.h"
#include "tool/pgo/wrappers.h"
#include "tool/record/supervisor.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <unistd.h>

static const char counts_name[] = "temporary/counts.prof";

static struct sp_pgo_project project;

/* The outputs of the latest build are the result, so they must be kept.  */
static bool has_result;

/* The output file had the counts of a workload when this command started.  */
static bool had_workload_counts;

/* Select the output file for the optimized build, if it has a profile.  */
static void
use_output_profile (void)
{
  const char *path = project.options.output_path;

  project.profile_path = sp_file_nonempty_p (path) ? path : nullptr;
}

/* The exit handler.  */
static void
clean_up (void)
{
  sp_end_progress ();
  sp_terminate_descendants ();
  sp_restore_optimized_programs ();
  if (project.root_directory && !has_result
      && sp_discard_outputs (&project) > 0)
    error (0, 0,
           "removed the files of the instrumented or incomplete build; the "
           "project must be built again");
  sp_restore_modification_times ();

  /* A build directory that CMake has configured keeps using the wrappers.  */
  use_output_profile ();
  sp_write_wrappers (&project, SP_BUILD_OPTIMIZED, nullptr);
  sp_clean_pgo_directory (&project);
}

/* Read the profile PATH, or exit.  This reports its corrupt lines, which a
   compilation would report only to the log.  */
static void
inspect_existing_profile (const char *path)
{
  struct sp_profile profile = {};

  sp_load_profile (&profile, path);
  had_workload_counts = profile.runs > profile.test_runs;
  sp_profile_free (&profile);
}

/* Exit unless the output file can be used as OPTIONS require, so that no build
   is wasted and no other kind of file is replaced.  */
static void
check_output_path (const struct sp_pgo_options *options)
{
  char *copy = sp_copy_string (options->output_path),
       *directory = sp_format ("%s/.", dirname (copy));

  if (sp_directory_has_p (options->output_path, "."))
    error (EXIT_FAILURE, 0, "%s is a directory; -o needs a file",
           options->output_path);
  if (!options->skip_training && access (directory, W_OK) != 0)
    error (EXIT_FAILURE, errno, "cannot write %s", options->output_path);
  if (options->skip_training || sp_file_nonempty_p (options->output_path))
    inspect_existing_profile (options->output_path);
  free (directory);
  free (copy);
}

/* The first failure of several attempts to build, which is reported if none
   succeeds.  */
struct build_failure
{
  enum sp_build_result result;
  char *log_name;
};

/* Build in MODE, and return true on success.  Otherwise give the log a unique
   name, and update *FIRST_FAILURE.  */
static bool
try_build (enum sp_build_mode mode, struct build_failure *first_failure)
{
  static int n_failures;
  enum sp_build_result result = sp_build_project (&project, mode);

  if (result == SP_BUILD_SUCCEEDED)
    return true;

  char *log_name = sp_format ("failed-%d", ++n_failures);
  char *old_path = sp_get_log_path (&project, sp_build_names[mode]),
       *new_path = sp_get_log_path (&project, log_name);

  if (rename (old_path, new_path) != 0)
    error (EXIT_FAILURE, errno, "cannot rename %s", old_path);
  error (0, 0, "that %s; see %s",
         result == SP_BUILD_FAILED ? "failed"
                                   : "compiled nothing with the plugin",
         sp_get_display_path (&project, new_path));
  if (!first_failure->log_name)
    *first_failure
        = (struct build_failure){ result, sp_copy_string (log_name) };
  free (new_path);
  free (old_path);
  free (log_name);
  return false;
}

[[gnu::noreturn]] static void
exit_with_build_failure (enum sp_build_mode mode,
                         const struct build_failure *failure)
{
  sp_print_log_tail (&project, failure->log_name);
  if (failure->result == SP_BUILD_FAILED)
    error (0, 0, "the %s build failed%s", sp_build_names[mode],
           mode == SP_BUILD_INSTRUMENTED
               ? "; give any flags that it needs in CFLAGS or CXXFLAGS, such "
                 "as -std=gnu17 for code that predates C23"
               : "");
  else
    error (0, 0,
           "the build compiled nothing with the plugin; it must run $CC, cc "
           "or gcc through $PATH, or else the command of --build must clean "
           "first and pass $STATICPROF_FLAGS");
  if (project.profile_path
      && project.profile_path != project.options.output_path)
    error (0, 0, "the new profile is in %s",
           sp_get_display_path (&project, project.profile_path));
  exit (EXIT_FAILURE);
}

/* Build in MODE, or exit.  */
static void
build_or_exit (enum sp_build_mode mode)
{
  struct build_failure failure = {};

  if (!try_build (mode, &failure))
    exit_with_build_failure (mode, &failure);
}

/* Train the latest build if it is in MODE SP_BUILD_INSTRUMENTED.  */
static struct sp_training_result
train_if_instrumented (enum sp_build_mode mode)
{
  char *counts_path = sp_get_pgo_path (&project, counts_name);
  struct sp_training_result result = {};

  if (mode == SP_BUILD_INSTRUMENTED)
    result = sp_train_build (&project, counts_path);
  free (counts_path);
  return result;
}

/* Build in MODE in the source directory with RECIPE, whose build of a copy has
   failed as FAILURE describes, if that may be for lack of files outside it.
   Otherwise exit.  */
static void
retry_in_place (enum sp_build_mode mode, const struct sp_recipe *recipe,
                const struct build_failure *failure)
{
  if (!sp_uses_parent_directory_p (&project, recipe))
    exit_with_build_failure (mode, failure);
  error (0, 0,
         "the build may need files outside this directory, which the copy "
         "lacks; building in place");
  sp_remove_source_copy (&project);
  sp_remove_pgo_path (&project, "build");
  project.recipe = recipe;
  project.in_place = true;
  build_or_exit (mode);
}

/* Return true if one of the N_RECIPES RECIPES is for RECIPE's build system. */
static bool
has_build_system_p (const struct sp_recipe *const *recipes, int n_recipes,
                    const struct sp_recipe *recipe)
{
  for (int i = 0; i < n_recipes; i++)
    if (strcmp (recipes[i]->system_name, recipe->system_name) == 0)
      return true;
  return false;
}

/* Make the first build, in MODE, and train it if it is instrumented.  Select
   the first of RECIPES that builds and has tests, or else the first that
   builds.  */
static struct sp_training_result
select_recipe_and_train (enum sp_build_mode mode,
                         const struct sp_recipe **recipes)
{
  struct build_failure failure = {};
  struct sp_training_result first_result = {};
  int n_untrained = 0; /* The recipes that build are moved to the front.  */

  for (int i = 0; (project.recipe = recipes[i]); i++)
    {
      if (has_build_system_p (recipes, n_untrained, project.recipe)
          || !try_build (mode, &failure))
        continue;

      struct sp_training_result result = train_if_instrumented (mode);
      if (mode != SP_BUILD_INSTRUMENTED || sp_training_ran_p (&result))
        return result;
      if (n_untrained == 0)
        first_result = result;
      recipes[n_untrained++] = project.recipe;
    }
  project.recipe = recipes[0];
  if (n_untrained > 0)
    return first_result;
  retry_in_place (mode, recipes[0], &failure);
  return train_if_instrumented (mode);
}

/* Make the first build, in MODE, with RECIPES or, if that is null, with the
   user's command.  Train it if it is instrumented.  */
static struct sp_training_result
build_and_train (enum sp_build_mode mode, const struct sp_recipe **recipes)
{
  if (recipes)
    return select_recipe_and_train (mode, recipes);
  build_or_exit (mode);
  return train_if_instrumented (mode);
}

/* Write the profile for committing to a temporary file, and select it for the
   optimized build.  */
static void
create_new_profile (void)
{
  char *counts_path = sp_get_pgo_path (&project, counts_name);
  char *path = sp_get_pgo_path (&project, "new.prof");
  struct sp_profile profile = {};
  struct sp_error failure;

  /* The writer keeps the lines of the old file that fit the new counts.  */
  unlink (path);
  sp_exit_on_failure (
      (!project.profile_path
       || sp_copy_file (project.profile_path, path, &failure))
          && sp_add_profile (&profile, counts_path,
                             (struct sp_read_options){ .weight = 1 }, &failure)
          && sp_profile_canonicalize (&profile, &failure)
          && sp_write_compact_profile (&profile, path, &failure),
      &failure);
  project.profile_path = path;
  sp_profile_free (&profile);
  free (counts_path);
}

/* Back up the output file, and replace it by the new profile.  */
static void
publish_new_profile (void)
{
  const char *output_path = project.options.output_path;
  char *backup_path = sp_get_pgo_path (&project, "previous.prof");
  struct sp_error failure;

  if (sp_file_nonempty_p (output_path)
      && !sp_file_contents_equal_p (output_path, project.profile_path))
    {
      sp_exit_on_failure (sp_copy_file (output_path, backup_path, &failure),
                          &failure);
      error (0, 0, "saved the old profile as %s",
             sp_get_display_path (&project, backup_path));
      if (had_workload_counts && !project.options.run_command)
        error (0, 0,
               "it has the counts of a workload, which trains better than "
               "tests; to keep them, add it to %s with `staticprof merge "
               "--compact'",
               output_path);
    }
  sp_exit_on_failure (
      sp_copy_file (project.profile_path, output_path, &failure), &failure);
  free (backup_path);
}

/* Exit if STATISTICS, the audit of the optimized build, may show code of the
   instrumented build.  In a copy of the sources, only warn about gcov's.  */
static void
check_instrumentation (const struct sp_audit_statistics *statistics)
{
  if (statistics->n_files[SP_ISSUE_INSTRUMENTED] == 0)
    return;

  const char *advice
      = project.in_place
            ? "make the build command clean first, and remove any --coverage"
        : statistics->has_counters
            ? "remove the objects that the build keeps outside the project"
            : nullptr;
  error (advice ? EXIT_FAILURE : 0, 0,
         "%s is instrumented after the optimized build; %s",
         sp_get_display_path (&project,
                              statistics->files[SP_ISSUE_INSTRUMENTED][0]),
         advice ? advice : "the project's own flags request that");
}

/* Accept the latest build as the result, and return its audit.  */
static struct sp_audit_statistics
accept_optimized_build (void)
{
  struct sp_audit_statistics statistics = sp_audit_outputs (&project);

  check_instrumentation (&statistics);
  sp_scrub_installed_files (&project);
  sp_exit_if_interrupted ();
  sp_save_external_outputs (&project);
  sp_commit_result (&project);
  has_result = true;
  return statistics;
}

static void
print_unreached_functions (void)
{
  char *predictions_path
      = sp_get_pgo_path (&project, SP_PREDICTIONS_DIRECTORY);
  char *counts_path = sp_get_pgo_path (&project, counts_name);

  sp_print_unreached_functions (predictions_path, counts_path);
  free (counts_path);
  free (predictions_path);
}

/* Train with RECIPES, as for build_and_train, and then rebuild.  Return the
   exit status.  */
static int
train_and_rebuild (const struct sp_recipe **recipes)
{
  const struct sp_pgo_options *options = &project.options;
  struct sp_training_result training
      = build_and_train (SP_BUILD_INSTRUMENTED, recipes);
  bool timed = options->run_command && !options->skip_rebuild
               && training.outcome == SP_TRAINING_PASSED;
  struct sp_audit_statistics statistics = {};

  sp_remove_source_copy (&project);
  if (training.has_counts)
    create_new_profile ();
  if (timed)
    {
      build_or_exit (SP_BUILD_PLAIN);
      sp_save_programs (&project, SP_BUILD_PLAIN);
    }
  if (!options->skip_rebuild)
    {
      if (!project.in_place)
        sp_back_up_result (&project);
      build_or_exit (SP_BUILD_OPTIMIZED);
      statistics = accept_optimized_build ();
    }
  if (training.has_counts)
    publish_new_profile ();

  sp_print_training_summary (&project, &training);
  if (!options->skip_rebuild)
    sp_print_build_summary (&project, &statistics);
  fflush (stdout);
  if (timed)
    sp_save_programs (&project, SP_BUILD_OPTIMIZED);

  bool ok = timed ? sp_time_workload (&project)
                  : training.has_counts || !options->skip_rebuild;
  if (training.has_counts)
    print_unreached_functions ();
  sp_audit_statistics_free (&statistics);
  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Build with RECIPES, as for build_and_train, and the existing profile.  */
static void
rebuild_without_training (const struct sp_recipe **recipes)
{
  if (!project.in_place)
    sp_back_up_result (&project);
  build_and_train (SP_BUILD_OPTIMIZED, recipes);

  struct sp_audit_statistics statistics = accept_optimized_build ();
  sp_print_build_summary (&project, &statistics);
  sp_audit_statistics_free (&statistics);
}

/* Keep the builds from inheriting the options and the job server of a make
   that has started this command.  */
static void
detach_from_parent_make (void)
{
  static const char *const variables[]
      = { "MAKEFLAGS", "MFLAGS", "MAKEOVERRIDES", "MAKELEVEL" };

  for (int i = 0; i < SP_LENGTH (variables) && getenv ("MAKELEVEL"); i++)
    unsetenv (variables[i]);
}

int
sp_run_pgo (const struct sp_pgo_options *options)
{
  project.options = *options;
  project.in_place = options->build_command;
  if (!(project.source_directory = realpath (".", nullptr)))
    error (EXIT_FAILURE, errno, "cannot find the current directory");

  sp_become_supervisor ();

  const struct sp_recipe **recipes
      = options->build_command ? nullptr : sp_select_recipes (&project);
  sp_check_compilers (&project);
  check_output_path (options);
  use_output_profile ();
  sp_open_pgo_directory (&project);
  sp_export_wrappers (&project);
  detach_from_parent_make ();
  sp_write_wrappers (&project, SP_BUILD_OPTIMIZED, nullptr);
  if (atexit (clean_up) != 0)
    sp_check_allocation (nullptr);

  int exit_status = EXIT_SUCCESS;
  if (options->skip_training)
    rebuild_without_training (recipes);
  else
    exit_status = train_and_rebuild (recipes);
  free (recipes);
  return exit_status;
}
