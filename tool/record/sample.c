/* staticprof sample: convert a directory of raw counters into a profile.  It
   only reads them, so the instrumented processes may still be running.  */

#include "instrument/collect.h"
#include "instrument/runtime/runtime.h"
#include "profile/file/load-save.h"
#include "support/fatal.h"
#include "support/memory.h"
#include "support/output-lock.h"
#include "tool/arguments.h"
#include "tool/subcommands.h"

#include <argp.h>
#include <errno.h>
#include <error.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct command_line
{
  const char *output_path, *directory;
  long pid;
};

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct command_line *line = state->input;

  if (key == 'o')
    line->output_path = argument;
  else if (key == 'p')
    line->pid = sp_parse_integer_argument (state, argument, 1, INT_MAX);
  else if (key == ARGP_KEY_ARG && !line->directory)
    line->directory = argument;
  else if (key == ARGP_KEY_END && !line->output_path)
    argp_error (state, "-o FILE is missing");
  else if (key == ARGP_KEY_END && !line->directory == !line->pid)
    argp_error (state, "give either a directory or --pid");
  else
    return ARGP_ERR_UNKNOWN;
  return 0;
}

static const struct argp_option options[]
    = { { "output", 'o', "FILE", 0, "The profile to create or replace", 0 },
        { "pid", 'p', "PID", 0, "Read the counter directory of this process",
          0 },
        {} };

static const struct argp parser
    = { .options = options,
        .parser = parse_option,
        .args_doc = "-o FILE DIRECTORY\n-o FILE --pid=PID",
        .doc
        = "Write to FILE the current counts in the counter DIRECTORY.  The "
          "instrumented programs may still be running.\v"
          "Examples:\n"
          "Start a server, then sample it by directory or by process ID:\n\n"
          "  $ " SP_COUNTER_DIRECTORY_VARIABLE "=/var/tmp/counts ./server &\n"
          "  $ staticprof sample -o server.prof /var/tmp/counts\n"
          "  $ staticprof sample -o server.prof --pid $!" };

/* Return, as a new string, the directory of the counter shards that the
   process PID has mapped.  Exit if there are none.  */
static char *
find_counter_directory (long pid)
{
  char *path = sp_format ("/proc/%ld/maps", pid), *mapping = nullptr;
  FILE *maps = fopen (path, "re");
  char *directory = nullptr;
  size_t size;

  if (!maps)
    error (EXIT_FAILURE, errno, "cannot inspect process %ld", pid);
  while (!directory && getline (&mapping, &size, maps) > 0)
    if (fnmatch ("* /*" SP_SHARD_SUFFIX "\n", mapping, 0) == 0)
      {
        *strrchr (mapping, '/') = '\0';
        directory = sp_copy_string (strchr (mapping, '/'));
      }
  if (!directory)
    error (EXIT_FAILURE, 0,
           "process %ld has no counter directory; it must be instrumented, "
           "and started with " SP_COUNTER_DIRECTORY_VARIABLE " set",
           pid);
  fclose (maps);
  free (mapping);
  free (path);
  return directory;
}

int
sp_sample_main (int argc, char **argv)
{
  struct command_line line = {};
  struct sp_profile profile = {};

  argp_parse (&parser, argc, argv, 0, nullptr, &line);

  char *directory = line.pid ? find_counter_directory (line.pid)
                             : sp_copy_string (line.directory);
  bool ok = sp_collect_counters (&profile, directory);
  if (ok)
    {
      struct sp_error failure;

      sp_exit_on_failure (sp_lock_output (line.output_path, nullptr, &failure),
                          &failure);
      sp_save_profile (&profile, line.output_path);
    }
  sp_profile_free (&profile);
  free (directory);
  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
