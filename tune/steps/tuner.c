/* Sequence the steps of the tuner: open the work directory, decide whether an
   earlier capture can be resumed, and run the step that was requested.  */

#include "tune/steps/tuner.h"

#include "profile/file/load-save.h"
#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/memory.h"
#include "support/timer.h"
#include "tune/driver/builds.h"
#include "tune/driver/messages.h"
#include "tune/driver/result-exchange.h"
#include "tune/driver/work-directory.h"
#include "tune/steps/apply.h"
#include "tune/steps/capture.h"
#include "tune/steps/merge.h"
#include "tune/steps/replay.h"
#include "tune/steps/search.h"

#include <errno.h>
#include <error.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Return a new absolute path for PATH, which need not exist.  */
static char *
make_absolute_path (const char *path)
{
  char *directory = getcwd (nullptr, 0);

  if (!directory)
    error (EXIT_FAILURE, errno, "cannot find the current directory");

  char *result = path[0] == '/' ? sp_copy_string (path)
                                : sp_format ("%s/%s", directory, path);
  free (directory);
  return result;
}

/* Exit now if PATH will not be writable when the search is done.  */
static void
check_output_path (const char *path)
{
  char *copy = sp_copy_string (path);
  struct stat status;

  if (stat (path, &status) == 0 && S_ISDIR (status.st_mode))
    error (EXIT_FAILURE, 0, "%s is a directory; give -o a file", path);
  if (access (dirname (copy), W_OK | X_OK) != 0)
    error (EXIT_FAILURE, errno, "cannot write %s", path);
  free (copy);
}

/* Like sp_open_work_directory, for REQUEST.  Exit now if one of the user's
   files would be lost.  */
static bool
open_work_directory (struct sp_tuner_request *request, bool create)
{
  struct sp_project *project = &request->project;
  const char *paths[] = { request->output_path, request->profile_path,
                          project->shared_directory };
  struct sp_tuning existing = {};

  if (request->output_path)
    sp_read_existing_tuning (&existing, request->output_path);
  sp_tuning_free (&existing);

  bool has_plan = sp_open_work_directory (project, request->work_path, create);
  for (int i = 0; i < SP_LENGTH (paths); i++)
    if (paths[i])
      sp_check_outside_work_directory (project, paths[i]);
  return has_plan;
}

/* Return a plan with the commands and the profile of REQUEST.  */
static struct sp_plan
make_requested_plan (const struct sp_tuner_request *request)
{
  char *tuning_profile
      = request->output_path
            ? sp_get_tuning_profile_path (request->output_path)
            : nullptr;
  const char *profile = request->profile_path;
  struct sp_plan plan
      = { .build_command = sp_copy_string (request->build_command),
          .run_command = sp_copy_string (request->run_command),
          .directory = sp_check_allocation (getcwd (nullptr, 0)) };

  if (!profile && tuning_profile && access (tuning_profile, F_OK) == 0)
    sp_print_message ("Using the profile %s; remove it to record another.",
                      profile = tuning_profile);
  if (profile)
    {
      struct sp_profile contents = {};

      sp_load_profile (&contents, profile);
      sp_profile_free (&contents);
      plan.profile = make_absolute_path (profile);
    }
  free (tuning_profile);
  return plan;
}

static bool
strings_equal_p (const char *a, const char *b)
{
  return a && b ? strcmp (a, b) == 0 : a == b;
}

/* Return true if PROJECT was captured with the profile that PLAN
   specifies.  */
static bool
same_profile_p (const struct sp_project *project, const struct sp_plan *plan)
{
  if (project->plan.profile || !plan->profile)
    return strings_equal_p (project->plan.profile, plan->profile);

  char *recorded = sp_get_project_profile_path (project);
  bool same = sp_file_contents_equal_p (recorded, plan->profile);

  free (recorded);
  return same;
}

/* Rebuild PROJECT, and return true if its targets are still as they were
   captured.  */
static bool
targets_unchanged_p (struct sp_project *project)
{
  char *directory = sp_get_work_path (project, "built");
  struct sp_unit_list units = {};
  struct sp_error failure;

  sp_get_untuned_build (project);
  sp_exit_on_failure (sp_read_unit_list (&units, directory, &failure),
                      &failure);

  bool unchanged = true;
  for (int i = 0; i < project->plan.n_targets; i++)
    unchanged &= sp_units_define_function_p (
        &units, &project->plan.targets[i].identity);
  sp_unit_list_free (&units);
  free (directory);
  return unchanged;
}

/* Run the capture step for REQUEST, unless MAY_RESUME and the work directory
   has a matching capture.  */
static void
capture_or_resume (struct sp_tuner_request *request, bool may_resume)
{
  struct sp_project *project = &request->project;
  struct sp_plan plan = make_requested_plan (request),
                 *existing = &project->plan;

  if (open_work_directory (request, true) && may_resume
      && strings_equal_p (existing->build_command, plan.build_command)
      && strings_equal_p (existing->run_command, plan.run_command)
      && strings_equal_p (existing->directory, plan.directory)
      && same_profile_p (project, &plan) && targets_unchanged_p (project))
    {
      sp_print_message ("Resuming from %s, with %d results.",
                        request->work_path, project->results.n_results);
      return;
    }
  sp_clear_work_directory (project);
  project->plan = plan;
  sp_run_capture_step (project);
}

/* Open REQUEST's work directory, which must have a plan, load the given
   results, and enter the directory where the commands run.  */
static void
open_existing_capture (struct sp_tuner_request *request)
{
  struct sp_project *project = &request->project;

  if (!open_work_directory (request, false))
    error (EXIT_FAILURE, 0,
           "%s has no captures; run `staticprof tune capture'",
           request->work_path);
  sp_load_results (&project->results, request->result_paths,
                   request->n_result_paths);
  if (request->output_path)
    request->output_path = make_absolute_path (request->output_path);
  if (chdir (project->plan.directory) != 0)
    error (EXIT_FAILURE, errno, "cannot enter %s, where the commands run",
           project->plan.directory);
}

static int
run_all (struct sp_tuner_request *request)
{
  struct sp_project *project = &request->project;
  bool is_temporary = !request->work_path;

  if (is_temporary)
    request->work_path = sp_format ("%s.work", request->output_path);
  capture_or_resume (request, true);
  sp_run_search_step (project,
                      project->deadline
                          - SP_MIN (sp_estimate_confirmation_seconds (project),
                                    project->budget_seconds / 2));
  sp_run_apply_step (project, request->output_path);
  if (is_temporary)
    sp_remove_work_directory (project);
  return EXIT_SUCCESS;
}

static int
run_capture (struct sp_tuner_request *request)
{
  capture_or_resume (request, false);
  return EXIT_SUCCESS;
}

static int
run_replay (struct sp_tuner_request *request)
{
  struct sp_tuning tuning = {};
  struct sp_settings settings;
  struct sp_error failure;

  sp_exit_on_failure (
      sp_parse_settings (&settings, request->settings ? request->settings : "",
                         &failure)
          && (!request->tuning_path
              || sp_read_tuning (&tuning, request->tuning_path, &failure)),
      &failure);
  open_existing_capture (request);
  return !sp_run_replay_step (
      &request->project, request->tuning_path ? &tuning : nullptr, &settings);
}

static int
run_search (struct sp_tuner_request *request)
{
  open_existing_capture (request);
  sp_run_search_step (&request->project, request->project.deadline);
  sp_print_best_results (&request->project.results, nullptr);
  return EXIT_SUCCESS;
}

static int
run_merge (struct sp_tuner_request *request)
{
  sp_run_merge_step (request->result_paths, request->n_result_paths,
                     request->output_path, request->tuning_path);
  return EXIT_SUCCESS;
}

static int
run_apply (struct sp_tuner_request *request)
{
  open_existing_capture (request);
  sp_exchange_results (&request->project);
  sp_run_apply_step (&request->project, request->output_path);
  return EXIT_SUCCESS;
}

int
sp_run_tuner (enum sp_tuner_step step, struct sp_tuner_request *request)
{
  static int (*const step_functions[]) (struct sp_tuner_request *)
      = { [SP_STEP_ALL] = run_all,       [SP_STEP_CAPTURE] = run_capture,
          [SP_STEP_REPLAY] = run_replay, [SP_STEP_SEARCH] = run_search,
          [SP_STEP_MERGE] = run_merge,   [SP_STEP_APPLY] = run_apply };
  struct sp_project *project = &request->project;

  project->deadline = sp_get_monotonic_time () + project->budget_seconds;
  if (project->shared_directory)
    project->shared_directory = make_absolute_path (project->shared_directory);
  if (request->output_path)
    check_output_path (request->output_path);
  return step_functions[step](request);
}
