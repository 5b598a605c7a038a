/* The entry point of the `staticprof' command, which dispatches to a
   subcommand.  */

#include "support/memory.h"
#include "support/threads.h"
#include "tool/subcommands.h"

#include <argp.h>
#include <errno.h>
#include <error.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

[[gnu::visibility ("default")]] const char *argp_program_version
    = PACKAGE_STRING;

static const struct subcommand
{
  const char *name;
  int (*run) (int argc, char **argv);
  const char *summary;
} subcommands[] = {
  { "pgo", sp_pgo_main, "Train a project on its tests and rebuild it" },
  { "record", sp_record_main,
    "Run instrumented programs and save their profile" },
  { "sample", sp_sample_main,
    "Read the counters of programs run without record" },
  { "merge", sp_merge_main, "Merge profiles" },
  { "show", sp_show_main, "List hot functions, branches and loops" },
  { "compare", sp_compare_main, "Score a profile against a measured one" },
  { "flags", sp_flags_main, "Print the compiler flags for a mode" },
  { "launch", sp_launch_main, "Run a compiler with the plugin" },
  { "audit", sp_audit_main, "Report how a build used the plugin" },
  { "bench", sp_bench_main, "Compare the run times of commands" },
  { "tune", sp_tune_main,
    "Search for the settings that make a program fastest" },
  { "features", sp_features_main, "Print the training data for a model" },
};

/* The first positional argument names the subcommand.  Run it on the remaining
   arguments, and store its exit status in *STATE->input.  */
static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  if (key == ARGP_KEY_NO_ARGS)
    argp_error (state, "the subcommand is missing");
  if (key != ARGP_KEY_ARG)
    return ARGP_ERR_UNKNOWN;

  for (int i = 0; i < SP_LENGTH (subcommands); i++)
    if (strcmp (argument, subcommands[i].name) == 0)
      {
        char **argv = state->argv + state->next - 1;
        int *exit_status = state->input;

        argv[0] = program_invocation_name
            = sp_format ("staticprof %s", argument);
        *exit_status
            = subcommands[i].run (state->argc - state->next + 1, argv);
        state->next = state->argc;
        return 0;
      }
  argp_error (state, "unknown subcommand '%s'", argument);
  return EINVAL;
}

static const char help_text[]
    = "Collect, inspect and compare the profiles of the staticprof plugin for "
      "GCC.\v"
      "`staticprof SUBCOMMAND --help' describes a subcommand.\n\n"
      "Environment:\n"
      "Long operations report their progress on the standard error.  Set "
      "STATICPROF_PROGRESS to `never' to disable that, or to `always' to "
      "report the start of each stage.\n\n"
      "Examples:\n"
      "Optimize the project in the current directory:\n\n"
      "  $ staticprof pgo\n\n"
      "Record a profile, inspect it, and optimize with it:\n\n"
      "  $ gcc -O2 -fplugin=staticprof.so "
      "-fplugin-arg-staticprof-instrument x.c\n"
      "  $ staticprof record -o x.prof -- ./a.out input\n"
      "  $ staticprof show x.prof\n"
      "  $ gcc -O2 -fplugin=staticprof.so "
      "-fplugin-arg-staticprof-profile=x.prof x.c";

int
main (int argc, char **argv)
{
  /* Documentation-only options, which list the subcommands in --help.  */
  struct argp_option options[SP_LENGTH (subcommands) + 2]
      = { { .doc = "Subcommands:" } };
  const struct argp parser = { .options = options,
                               .parser = parse_option,
                               .args_doc = "SUBCOMMAND [ARGUMENT...]",
                               .doc = help_text };
  int exit_status = EXIT_FAILURE;

  for (int i = 0; i < SP_LENGTH (subcommands); i++)
    options[i + 1]
        = (struct argp_option){ .name = subcommands[i].name,
                                .flags = OPTION_DOC | OPTION_NO_USAGE,
                                .doc = subcommands[i].summary };
  sp_enable_threads ();
  argp_parse (&parser, argc, argv, ARGP_IN_ORDER, nullptr, &exit_status);
  if (fflush (stdout) != 0 || ferror (stdout))
    error (EXIT_FAILURE, errno, "cannot write the output");
  return exit_status;
}
