/* Training an instrumented build.  Without a command from the user, each test
   runner that applies is tried until one executes instrumented code, since a
   `check' target may be empty or run only a linter.  If none does, the tests
   are enabled in the build's configuration, and the runners are tried
   again.  */

#include "tool/pgo/training.h"

#include "support/file-tree.h"
#include "support/memory.h"
#include "tool/pgo/recipes.h"

#include <error.h>
#include <stdlib.h>

/* The scripts call functions of recipes.sh, and get make's arguments as
   "$@".  */
struct test_runner
{
  const char *name;
  const char *probe;   /* Succeeds if the runner applies.  */
  const char *prepare; /* Null, or builds the tests, outside `record'.  */
  const char *run;
};

#define CMAKE_TARGET(target)                                                  \
  { "the target " target, "has_cmake_target " target, nullptr,                \
    "build_cmake --target " target }

#define MAKE_TARGET(name, arguments)                                          \
  { "make " name, "has_make_target " arguments " \"$@\"", nullptr,            \
    "run_make_target " arguments " \"$@\"" }

#define TEST_PROGRAM(name)                                                    \
  { "./" name, "has_test_program " name, nullptr, "run_test_program " name }

static const struct test_runner runners[] = {
  { "ctest", "has_ctest_tests", "build_ctest_programs", "run_ctest_tests" },
  CMAKE_TARGET ("check"),
  CMAKE_TARGET ("tests"),
  CMAKE_TARGET ("run_tests"),
  { "meson test", "has_meson_tests", "build_meson -k 0 meson-test-prereq",
    "run_meson_tests" },
  MAKE_TARGET ("check", ". check"),
  MAKE_TARGET ("test", ". test"),
  MAKE_TARGET ("tests", ". tests"),
  MAKE_TARGET ("-C tests check", "tests check"),
  MAKE_TARGET ("-C tests test", "tests test"),
  MAKE_TARGET ("-C test check", "test check"),
  MAKE_TARGET ("-C test test", "test test"),
  MAKE_TARGET ("-C tests all", "tests all"),
  MAKE_TARGET ("-C test all", "test all"),
  TEST_PROGRAM ("test"),
  TEST_PROGRAM ("tests"),
};

static const char log_name[] = "training";

/* Run SCRIPT, one of a test runner's, on PROJECT's latest build.  */
static struct sp_script_result
run_test_script (const struct sp_pgo_project *project, struct sp_script script)
{
  const char *arguments
      = project->recipe ? project->recipe->make_arguments : nullptr;
  char *text
      = sp_format ("set -- %s\n%s", arguments ? arguments : "", script.text);

  script.text = text;
  script.log_name = log_name;

  struct sp_script_result result = sp_run_script (project, script);
  free (text);
  return result;
}

/* Return the result of the training COMMAND, which ended with RESULT and wrote
   any counts to PROFILE_PATH.  */
static struct sp_training_result
classify_result (const char *command, struct sp_script_result result,
                 const char *profile_path)
{
  bool has_counts = sp_file_nonempty_p (profile_path);
  enum sp_training_outcome outcome
      = result.timed_out ? SP_TRAINING_TIMED_OUT
        : result.exit_status == 0
            ? (has_counts ? SP_TRAINING_PASSED : SP_TRAINING_NO_TESTS)
        : has_counts ? SP_TRAINING_TESTS_FAILED
                     : SP_TRAINING_NO_COUNTS;

  return (struct sp_training_result){ outcome, has_counts, command };
}

/* Try the test runners on PROJECT until one writes PROFILE_PATH.  Update *BEST
   with the most informative result.  */
static void
try_test_runners (const struct sp_pgo_project *project,
                  const char *profile_path, struct sp_training_result *best)
{
  for (const struct test_runner *runner = runners;
       runner < runners + SP_LENGTH (runners) && !sp_training_ran_p (best);
       runner++)
    {
      if (run_test_script (project, (struct sp_script){ .text = runner->probe,
                                                        .has_timeout = true })
              .exit_status
          != 0)
        continue;
      error (0, 0, "training on %s", runner->name);
      if (runner->prepare)
        run_test_script (project, (struct sp_script){ .text = runner->prepare,
                                                      .verb = "building",
                                                      .object = "the tests" });

      struct sp_script script = { .text = runner->run,
                                  .verb = "running",
                                  .object = "the tests",
                                  .profile_path = profile_path,
                                  .is_test_suite = true,
                                  .has_timeout = true };
      struct sp_training_result result = classify_result (
          runner->name, run_test_script (project, script), profile_path);

      if (result.outcome > best->outcome)
        *best = result;
    }
}

/* Train PROJECT on the command of --run or --test.  */
static struct sp_training_result
run_user_command (const struct sp_pgo_project *project,
                  const char *profile_path)
{
  const struct sp_pgo_options *options = &project->options;
  const char *command
      = options->run_command ? options->run_command : options->test_command;
  const struct sp_script script = { .text = command,
                                    .verb = "running",
                                    .object = "the training command",
                                    .log_name = log_name,
                                    .from_user = true,
                                    .profile_path = profile_path,
                                    .is_test_suite = !options->run_command,
                                    .has_timeout = true };

  error (0, 0, "training on %s", command);

  struct sp_script_result status = sp_run_script (project, script);
  struct sp_training_result result
      = classify_result (command, status, profile_path);
  bool failed = status.exit_status != 0 && !status.timed_out;

  if (result.has_counts && !(failed && options->run_command))
    return result;
  sp_print_log_tail (project, log_name);
  if (failed)
    error (0, 0, "the command '%s' failed with exit status %d", command,
           status.exit_status);
  else
    error (0, 0, "the command '%s' ran no instrumented code", command);
  if (!project->in_place)
    error (
        0, 0,
        "it runs in a copy of this directory: name the project's programs by "
        "relative paths, and files outside the project by absolute paths");
  exit (EXIT_FAILURE);
}

/* Reconfigure PROJECT's latest build with its tests enabled, and continue as
   try_test_runners does.  In place, that would also change the optimized
   build.  */
static void
try_enabling_tests (const struct sp_pgo_project *project,
                    const char *profile_path, struct sp_training_result *best)
{
  const int no_option_status = 77;

  if (project->in_place || !project->recipe->enable_tests)
    return;

  const struct sp_script script = { .text = project->recipe->enable_tests,
                                    .verb = "enabling",
                                    .object = "the tests",
                                    .log_name = log_name };
  int status = sp_run_script (project, script).exit_status;

  if (status == 0)
    try_test_runners (project, profile_path, best);
  else if (status != no_option_status)
    best->outcome = SP_MAX (best->outcome, SP_TRAINING_NOT_ENABLED);
}

struct sp_training_result
sp_train_build (const struct sp_pgo_project *project, const char *profile_path)
{
  struct sp_training_result result = {};

  if (project->options.run_command || project->options.test_command)
    return run_user_command (project, profile_path);
  try_test_runners (project, profile_path, &result);
  if (!sp_training_ran_p (&result))
    try_enabling_tests (project, profile_path, &result);
  return result;
}
