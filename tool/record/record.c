/* staticprof record: run a command with a private directory for the raw
   counters of its instrumented processes, then add the counts to a
   profile.  */

#include "instrument/collect.h"
#include "instrument/runtime/runtime.h"
#include "profile/file/profile-file.h"
#include "profile/file/load-save.h"
#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/memory.h"
#include "support/output-lock.h"
#include "support/progress.h"
#include "tool/arguments.h"
#include "tool/record/file-server.h"
#include "tool/record/supervisor.h"
#include "tool/subcommands.h"
#include "tool/temporary-directory.h"

#include <argp.h>
#include <errno.h>
#include <error.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum
{
  DEFAULT_TIMEOUT_SECONDS = 30
};

struct command_line
{
  const char *output_path;
  long timeout_seconds; /* For the background processes of COMMAND.  */
  bool runs_tests;
  char **command;
};

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct command_line *line = state->input;

  if (key == 'o')
    line->output_path = argument;
  else if (key == 't')
    line->runs_tests = true;
  else if (key == 'w')
    line->timeout_seconds
        = sp_parse_integer_argument (state, argument, 0, INT_MAX);
  else if (key == ARGP_KEY_ARG)
    {
      line->command = state->argv + state->next - 1;
      state->next = state->argc;
    }
  else if (key == ARGP_KEY_END && (!line->output_path || !*line->output_path))
    argp_error (state, "-o FILE is missing");
  else if (key == ARGP_KEY_END && !line->command)
    argp_error (state, "the command is missing");
  else
    return ARGP_ERR_UNKNOWN;
  return 0;
}

static const struct argp_option options[]
    = { { "output", 'o', "FILE", 0, "The profile to create or add to", 0 },
        { "tests", 't', nullptr, 0,
          "COMMAND runs tests: weight each process alike, and use the counts "
          "only to correct the prediction",
          0 },
        { "wait", 'w', "SECONDS", 0,
          "The timeout for daemons and background jobs after COMMAND exits "
          "(default: 30)",
          0 },
        {} };

static const struct argp parser
    = { .options = options,
        .parser = parse_option,
        .args_doc = "-o FILE -- COMMAND [ARGUMENT...]",
        .doc = "Run COMMAND, and add to FILE the counts of every instrumented "
               "program that it starts.\vThe exit status is COMMAND's, or 1 "
               "if that succeeded and no counts could be saved.\n\n"
               "Examples:\n"
               "Add one run to a profile, and then a whole test suite:\n\n"
               "  $ staticprof record -o x.prof -- ./x input\n"
               "  $ staticprof record --tests -o x.prof -- make -j8 check" };

/* Add the contents of OUTPUT_PATH to PROFILE.  The file may be missing, or
   empty as mktemp creates it.  */
static bool
add_existing_profile (struct sp_profile *profile, const char *output_path,
                      struct sp_read_options read_options,
                      struct sp_error *failure)
{
  struct stat status;

  if (stat (output_path, &status) != 0)
    return true;
  if (S_ISDIR (status.st_mode))
    return sp_set_error (failure, "%s is a directory; -o needs a file",
                         output_path);
  return status.st_size == 0
         || (sp_add_profile (profile, output_path, read_options, failure)
             && sp_profile_canonicalize (profile, failure));
}

/* Exit if OUTPUT_PATH cannot be updated, so that a long run is not wasted.  */
static void
check_output_path (const char *output_path)
{
  char *resolved = realpath (output_path, nullptr);
  char *copy = resolved ? resolved : sp_copy_string (output_path);
  char *directory = sp_format ("%s/.", dirname (copy));
  const char *empty_name = "";
  struct sp_profile profile = {};
  struct sp_error failure;

  if (access (directory, W_OK) != 0)
    error (EXIT_FAILURE, errno, "cannot write %s", output_path);
  sp_exit_on_failure (
      add_existing_profile (
          &profile, output_path,
          (struct sp_read_options){ .weight = 1, .names = &empty_name },
          &failure),
      &failure);
  sp_profile_free (&profile);
  free (directory);
  free (copy);
}

/* Add the new counts in PROFILE to the file OUTPUT_PATH, under its lock.  */
static bool
save_counts (struct sp_profile *profile, const char *output_path)
{
  const struct sp_read_options read_options
      = { .weight = 1, .replaced = output_path };
  struct sp_error failure;

  sp_begin_progress ("adding to", output_path);
  signal (SIGXFSZ, SIG_IGN);
  bool ok
      = sp_lock_output (output_path, sp_interrupted_p, &failure)
        && add_existing_profile (profile, output_path, read_options, &failure)
        && sp_write_profile (profile, output_path, &failure);

  sp_end_progress ();
  if (ok)
    sp_report_expanded_profile (profile, output_path);
  else
    error (0, 0, "%s", failure.message);
  return ok;
}

/* Run the command in LINE, with its counters in COUNTER_DIRECTORY.  SUITE is
   null unless it runs tests.  */
static struct sp_command_result
run_command (const struct command_line *line, const char *counter_directory,
             struct sp_test_processes *suite)
{
  setenv (SP_COUNTER_DIRECTORY_VARIABLE, counter_directory, true);
  unsetenv (SP_PREFER_RECORDER_VARIABLE);
  sp_become_supervisor ();
  if (sp_start_file_server (counter_directory, suite) && suite)
    setenv (SP_PREFER_RECORDER_VARIABLE, "1", true);

  struct sp_command_result result
      = sp_run_supervised (line->command, line->timeout_seconds);
  sp_stop_file_server ();
  if (suite)
    sp_read_all_processes (suite);
  return result;
}

/* Like save_counts, for tests.  Their raw counters no longer exist, so first
   write PROFILE into COUNTER_DIRECTORY, which is kept after a failure.  */
static bool
save_test_counts (struct sp_profile *profile, const char *output_path,
                  const char *counter_directory)
{
  char *backup_path = sp_format ("%s/tests.prof", counter_directory);
  struct sp_error unused;

  signal (SIGXFSZ, SIG_IGN);
  bool has_backup = sp_write_profile (profile, backup_path, &unused);
  bool ok = save_counts (profile, output_path);

  if (!ok && has_backup)
    error (0, 0, "the counts stay in %s; add them with `staticprof merge'",
           backup_path);
  free (backup_path);
  return ok;
}

int
sp_record_main (int argc, char **argv)
{
  struct command_line line = { .timeout_seconds = DEFAULT_TIMEOUT_SECONDS };
  struct sp_profile profile = {};

  argp_parse (&parser, argc, argv, ARGP_IN_ORDER, nullptr, &line);

  check_output_path (line.output_path);

  char *counter_directory = sp_create_temporary_directory ();
  struct sp_counter_reader *reader
      = sp_start_collecting (counter_directory, line.runs_tests);
  struct sp_test_processes suite
      = { .directory = counter_directory, .reader = reader };
  struct sp_command_result result = run_command (
      &line, counter_directory, line.runs_tests ? &suite : nullptr);
  bool collected
      = result.started
        && sp_finish_collecting (reader, &profile, counter_directory);
  bool saved
      = collected
        && (line.runs_tests ? save_test_counts (&profile, line.output_path,
                                                counter_directory)
                            : save_counts (&profile, line.output_path));
  bool keeps_directory
      = collected != saved
        || (result.has_running_descendants && !line.runs_tests);

  if (result.has_running_descendants)
    error (0, 0,
           "background processes are still running; %s omits their later "
           "counts",
           line.output_path);
  if (!keeps_directory)
    sp_remove_tree (counter_directory);
  else if (!line.runs_tests)
    error (0, 0,
           "the raw counters stay in %s; read them with `staticprof sample'",
           counter_directory);

  sp_free_counter_reader (reader);
  sp_profile_free (&profile);
  free (counter_directory);
  return result.exit_status ? result.exit_status : !saved;
}
