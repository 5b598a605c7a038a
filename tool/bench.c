/* staticprof bench: compare the run times of shell commands.  This file has
   the command line and the output; support/timer.c does the timing.  */

#include "support/memory.h"
#include "support/progress.h"
#include "support/timer.h"
#include "tool/arguments.h"
#include "tool/subcommands.h"

#include <argp.h>
#include <error.h>
#include <jansson.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum
{
  DEFAULT_ROUNDS = 5,
  MAX_ROUNDS = 1000000
};

enum
{
  OPTION_CPU = 256,
  OPTION_JSON
};

struct command_line
{
  struct sp_timer_options timer;
  bool json;
  const char *const *commands;
  size_t n_commands;
};

static const struct argp_option options[] = {
  { "together", 't', nullptr, 0,
    "Run the commands concurrently on one core and compare CPU times", 0 },
  { "rounds", 'r', "N", 0, "Run each command N times (default: 5)", 0 },
  { "cpu", OPTION_CPU, "N", 0, "Run on core N", 0 },
  { "json", OPTION_JSON, nullptr, 0, "Print the results as JSON", 0 },
  {},
};

static const char help_text[]
    = "Time shell commands, relative to the first.\v"
      "By default the commands run sequentially, in shuffled order, and "
      "elapsed times are compared.  --together has much less variance on a "
      "loaded machine, but suits only single-threaded, CPU-bound commands "
      "that do not write the same files.  Standard input and output are "
      "/dev/null.\n\n"
      "The speed is the median speedup over the first command, and the spread "
      "is its standard deviation over the rounds.\n\n"
      "Examples:\n"
      "Time two builds sequentially, and then concurrently:\n\n"
      "  $ staticprof bench './old input' './new input'\n"
      "  $ staticprof bench --together -r 9 './old input' './new input'";

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct command_line *line = state->input;

  switch (key)
    {
    case 't':
      line->timer.concurrent = true;
      return 0;
    case 'r':
      line->timer.rounds
          = sp_parse_integer_argument (state, argument, 1, MAX_ROUNDS);
      return 0;
    case OPTION_CPU:
      line->timer.cpu = (int)sp_parse_integer_argument (state, argument, 0,
                                                        CPU_SETSIZE - 1);
      return 0;
    case OPTION_JSON:
      line->json = true;
      return 0;
    case ARGP_KEY_ARGS:
      line->commands = (const char *const *)state->argv + state->next;
      line->n_commands = state->argc - state->next;
      return 0;
    case ARGP_KEY_END:
      if (line->n_commands < 2)
        argp_error (state, "give at least two commands, each as one argument");
      return 0;
    default:
      return ARGP_ERR_UNKNOWN;
    }
}

static void
report_failure (const struct sp_timer_error *failure)
{
  if (!failure->command)
    error (0, failure->errnum, "cannot %s", failure->action);
  else if (WIFSIGNALED (failure->status))
    error (0, 0, "command '%s' was killed: %s", failure->command,
           strsignal (WTERMSIG (failure->status)));
  else
    error (0, 0, "command '%s' failed with exit status %d", failure->command,
           WEXITSTATUS (failure->status));
}

static void
print_text (const struct command_line *line, const struct sp_timing *timings)
{
  printf ("%10s  %7s  %7s  %s\n", line->timer.concurrent ? "CPU" : "elapsed",
          "speed", "spread", "command");
  for (size_t i = 0; i < line->n_commands; i++)
    printf ("%8.3f s  %7.3f  %7.3f  %s\n", timings[i].seconds,
            timings[i].speedup, timings[i].speedup_stddev, line->commands[i]);
}

/* Print TIMINGS as JSON.  Return false if a command is not valid UTF-8.  */
static bool
print_json (const struct command_line *line, const struct sp_timing *timings)
{
  json_t *results = json_array ();

  for (size_t i = 0; i < line->n_commands; i++)
    {
      json_error_t json_error;
      json_t *result = json_pack_ex (
          &json_error, 0, "{ss sf sf sf}", "command", line->commands[i],
          "seconds", timings[i].seconds, "speed", timings[i].speedup, "spread",
          timings[i].speedup_stddev);

      if (json_array_append_new (results, result) != 0)
        {
          error (0, 0, "cannot write command '%s' as JSON: %s",
                 line->commands[i], json_error.text);
          json_decref (results);
          return false;
        }
    }

  json_t *report = json_pack (
      "{ss sI so}", "clock", line->timer.concurrent ? "cpu" : "elapsed",
      "rounds", (json_int_t)line->timer.rounds, "commands", results);
  json_dumpf (report, stdout, JSON_INDENT (2) | JSON_REAL_PRECISION (6));
  putchar ('\n');
  json_decref (report);
  return true;
}

int
sp_bench_main (int argc, char **argv)
{
  static const struct argp parser = { .options = options,
                                      .parser = parse_option,
                                      .args_doc = "COMMAND COMMAND...",
                                      .doc = help_text };
  struct command_line line
      = { .timer = { .rounds = DEFAULT_ROUNDS, .cpu = SP_ANY_CPU } };
  struct sp_timer_error failure;

  argp_parse (&parser, argc, argv, 0, nullptr, &line);

  struct sp_timing *timings = SP_NEW (struct sp_timing, line.n_commands);
  line.timer.report_progress = sp_update_progress;
  sp_begin_progress ("timing", "the commands");
  bool ok = sp_time_commands (line.commands, line.n_commands, &line.timer,
                              timings, &failure);
  sp_end_progress ();
  if (!ok)
    report_failure (&failure);
  else if (line.json)
    ok = print_json (&line, timings);
  else
    print_text (&line, timings);
  free (timings);
  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
