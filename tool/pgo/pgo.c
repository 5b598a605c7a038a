/* staticprof pgo: build a project instrumented, train it, and rebuild it with
   the profile.  This file has the command line; pipeline.c has the steps.  */

#include "tool/arguments.h"
#include "tool/pgo/pipeline.h"
#include "tool/pgo/recipes.h"
#include "tool/plugin-flags.h"
#include "tool/subcommands.h"

#include <argp.h>
#include <fnmatch.h>
#include <limits.h>
#include <sched.h>

enum
{
  DEFAULT_TEST_TIMEOUT_SECONDS = 600
};

enum
{
  OPTION_TEST = 256,
  OPTION_SYSTEM,
  OPTION_SUBDIRECTORY,
  OPTION_TIMEOUT,
  OPTION_NO_TRAIN,
  OPTION_NO_REBUILD,
  OPTION_CC,
  OPTION_PLUGIN
};

static const struct argp_option option_table[] = {
  { "output", 'o', "FILE", 0,
    "The profile to write (default: " SP_DEFAULT_PROFILE ")", 0 },
  { "run", 'r', "COMMAND", 0,
    "Train on this workload instead of the tests, and time it against the "
    "plain build",
    0 },
  { "test", OPTION_TEST, "COMMAND", 0, "The shell command that runs the tests",
    0 },
  { "build", 'b', "COMMAND", 0,
    "The shell command that builds, in the current directory; it may use "
    "$STATICPROF_FLAGS",
    0 },
  { "system", OPTION_SYSTEM, "NAME", 0,
    "The build system: cmake, meson, autotools or make", 0 },
  { "subdirectory", OPTION_SUBDIRECTORY, "DIR", 0,
    "The directory with the build files", 0 },
  { "work", 'w', "DIR", 0,
    "The directory for the builds and logs (default: build-pgo)", 0 },
  { "jobs", 'j', "N", 0,
    "The number of parallel jobs (default: one for each core)", 0 },
  { "timeout", OPTION_TIMEOUT, "SECONDS", 0,
    "Stop training after this time; 0 for no limit (default: 600 for tests, 0 "
    "for --run)",
    0 },
  { "no-train", OPTION_NO_TRAIN, nullptr, 0,
    "Only build with the existing profile", 0 },
  { "no-rebuild", OPTION_NO_REBUILD, nullptr, 0, "Only write the profile", 0 },
  { "cc", OPTION_CC, "COMPILER", 0, "The compiler; by default $CC, or gcc",
    0 },
  { "plugin", OPTION_PLUGIN, "FILE", 0,
    "The plugin; by default $STATICPROF_PLUGIN, or the compiler's own build",
    0 },
  {}
};

/* Return the member of OPTIONS for the string option KEY, or null.  */
static const char **
get_string_option (struct sp_pgo_options *options, int key)
{
  switch (key)
    {
    case 'o':
      return &options->output_path;
    case 'r':
      return &options->run_command;
    case 'b':
      return &options->build_command;
    case 'w':
      return &options->work_directory;
    case OPTION_TEST:
      return &options->test_command;
    case OPTION_SYSTEM:
      return &options->system_name;
    case OPTION_SUBDIRECTORY:
      return &options->subdirectory;
    case OPTION_CC:
      return &options->compiler;
    case OPTION_PLUGIN:
      return &options->plugin;
    default:
      return nullptr;
    }
}

/* Report a usage error through STATE if OPTIONS are inconsistent.  */
static void
check_options (const struct sp_pgo_options *options, struct argp_state *state)
{
  if (options->run_command && options->test_command)
    argp_error (state, "--run and --test exclude each other");
  if (options->skip_training
      && (options->run_command || options->test_command
          || options->skip_rebuild))
    argp_error (state, "--no-train excludes --run, --test and --no-rebuild");
  if (options->build_command
      && (options->system_name || options->subdirectory
          || options->n_arguments > 0))
    argp_error (state,
                "--build excludes --system, --subdirectory and arguments for "
                "the build system; quote its command as one word");
  if (options->system_name && !sp_build_system_name_p (options->system_name))
    argp_error (state, "unknown build system '%s'", options->system_name);
  if (options->subdirectory
      && fnmatch ("@(/*|?(*/)..?(/*))", options->subdirectory, FNM_EXTMATCH)
             == 0)
    argp_error (state, "--subdirectory needs a relative path without `..'");
}

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct sp_pgo_options *options = state->input;
  const char **string_option = get_string_option (options, key);

  if (string_option && !*argument)
    argp_error (state, "an option has an empty argument");
  else if (string_option)
    *string_option = argument;
  else if (key == 'j')
    options->n_jobs = sp_parse_integer_argument (state, argument, 1, INT_MAX);
  else if (key == OPTION_TIMEOUT)
    options->timeout_seconds
        = sp_parse_integer_argument (state, argument, 0, INT_MAX);
  else if (key == OPTION_NO_TRAIN)
    options->skip_training = true;
  else if (key == OPTION_NO_REBUILD)
    options->skip_rebuild = true;
  else if (key == ARGP_KEY_ARGS)
    {
      options->arguments = state->argv + state->next;
      options->n_arguments = state->argc - state->next;
    }
  else if (key == ARGP_KEY_END)
    check_options (options, state);
  else
    return ARGP_ERR_UNKNOWN;
  return 0;
}

static const struct argp parser = {
  .options = option_table,
  .parser = parse_option,
  .args_doc = "[-- ARGUMENT...]",
  .doc
  = "Optimize the CMake, Meson, Autotools or make project in the current "
    "directory: "
    "build it instrumented, run its tests, write " SP_DEFAULT_PROFILE
    ", and rebuild it with that profile.  "
    "Each build is in a copy of the sources, and the result is in "
    "build-pgo/optimized.  "
    "Each ARGUMENT is passed to cmake, meson setup, configure or make.\v"
    "The commands of --run and --test run at the top of the copy.  With "
    "--build nothing is copied, and all commands run in the current "
    "directory.  "
    "Failing tests are reported, but do not make the exit status nonzero.\n\n"
    "Environment:\n"
    "CC, CXX, CFLAGS, CXXFLAGS and STATICPROF_PLUGIN apply to every build.\n\n"
    "Examples:\n"
    "Train on the project's tests:\n\n"
    "  $ staticprof pgo\n\n"
    "Train on a workload, with an option for configure:\n\n"
    "  $ staticprof pgo --run './x input' -- --prefix=/usr\n\n"
    "Build with a command of your own:\n\n"
    "  $ staticprof pgo --build 'gcc -O2 x.c -o x' --run './x input'"
};

int
sp_pgo_main (int argc, char **argv)
{
  struct sp_pgo_options options
      = { .output_path = SP_DEFAULT_PROFILE,
          .work_directory = "build-pgo",
          .compiler = sp_getenv_or_default ("CC", "gcc"),
          .plugin = sp_getenv_or_default ("STATICPROF_PLUGIN", nullptr),
          .timeout_seconds = -1,
          .n_jobs = 1 };
  cpu_set_t cores;

  if (sched_getaffinity (0, sizeof cores, &cores) == 0)
    options.n_jobs = CPU_COUNT (&cores);
  argp_parse (&parser, argc, argv, 0, nullptr, &options);
  if (options.timeout_seconds < 0)
    options.timeout_seconds
        = options.run_command ? 0 : DEFAULT_TEST_TIMEOUT_SECONDS;
  return sp_run_pgo (&options);
}
