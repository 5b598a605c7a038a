/* The argp child parser that `show' and `compare' share, and the writing of
   the outputs that it collects.  */

#include "tool/report-request.h"

#include "profile/test-counts.h"
#include "report/writers/dot.h"
#include "report/writers/lcov.h"
#include "support/fatal.h"
#include "support/memory.h"
#include "support/progress.h"
#include "tool/arguments.h"

#include <error.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum
{
  OPTION_DOT = 256,
  OPTION_LCOV
};

void
sp_add_report_output (struct sp_report_request *request,
                      struct argp_state *state, const char *path,
                      sp_file_writer *writer)
{
  if (strcmp (path, "-") == 0)
    {
      if (request->uses_stdout)
        argp_error (state, "only one report can use the standard output");
      request->uses_stdout = true;
    }
  *SP_APPEND (request->outputs, request->n_outputs)
      = (struct sp_report_output){ path, writer };
}

/* Report a usage error if an output of REQUEST is one of its input files.  */
static void
check_output_paths (const struct sp_report_request *request,
                    struct argp_state *state)
{
  for (int i = 0; i < request->n_outputs; i++)
    for (int j = 0; j < SP_LENGTH (request->options.paths); j++)
      if (sp_same_file_p (request->outputs[i].path, request->options.paths[j]))
        argp_error (state, "the output %s would overwrite an input profile",
                    request->outputs[i].path);
}

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct sp_report_request *request = state->input;
  struct sp_report_options *options = &request->options;
  struct stat status;

  switch (key)
    {
    case ARGP_KEY_INIT:
      options->top = SP_NONE;
      return 0;
    case 'n':
      options->top
          = (int)sp_parse_integer_argument (state, argument, 0, INT_MAX);
      return 0;
    case 'f':
      *SP_APPEND (options->patterns, options->n_patterns) = argument;
      return 0;
    case 's':
      if (stat (argument, &status) != 0 || !S_ISDIR (status.st_mode))
        argp_error (state, "'%s' is not a directory", argument);
      *SP_APPEND (options->source_directories, options->n_source_directories)
          = argument;
      return 0;
    case OPTION_DOT:
      sp_add_report_output (request, state, argument, sp_write_dot);
      return 0;
    case OPTION_LCOV:
      sp_add_report_output (request, state, argument, sp_write_lcov);
      return 0;
    case ARGP_KEY_END:
      check_output_paths (request, state);
      return 0;
    default:
      return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option shared_options[]
    = { { "top", 'n', "N", 0,
          "Limit each list to N entries (default: 10; 0 for no limit)", 0 },
        { "function", 'f', "GLOB", 0,
          "Select the functions whose name matches GLOB; may be repeated", 0 },
        { "source", 's', "DIR", 0,
          "Search DIR first for source files; may be repeated", 0 },
        { "dot", OPTION_DOT, "FILE", 0,
          "Write the CFGs of the listed functions for Graphviz", 0 },
        { "lcov", OPTION_LCOV, "FILE", 0,
          "Write line and branch counts in lcov format", 0 },
        {} };

static const struct argp parser
    = { .options = shared_options, .parser = parse_option };

const struct argp_child sp_report_parsers[] = { { .argp = &parser }, {} };

void
sp_write_report_outputs (const struct sp_report_request *request,
                         const struct sp_report *report)
{
  struct sp_error failure;

  for (int i = 0; i < request->n_outputs; i++)
    {
      const struct sp_report_output *output = &request->outputs[i];

      if (strcmp (output->path, "-") == 0)
        output->writer (stdout, report);
      else
        {
          sp_begin_progress ("writing", output->path);
          sp_exit_on_failure (
              sp_replace_file (output->path, output->writer, report, &failure),
              &failure);
          sp_end_progress ();
        }
    }
}

void
sp_check_function_patterns (const struct sp_report_request *request,
                            const struct sp_profile *profile)
{
  const struct sp_report_options *options = &request->options;

  if (options->n_patterns == 0)
    return;
  for (int i = 0; i < profile->n_records; i++)
    if (sp_record_executed_p (&profile->records[i])
        && sp_function_selected_p (options, profile->records[i].identity.name))
      return;
  error (EXIT_FAILURE, 0, "no function that ran in %s matches '%s'",
         options->paths[0], options->patterns[0]);
}

void
sp_check_test_records (const struct sp_report_request *request,
                       struct sp_profile *profile)
{
  const char *path = request->options.paths[0];
  int n_omitted = 0;

  if (profile->test_runs == 0)
    return;
  if (!sp_has_workload_p (profile))
    {
      error (0, 0,
             "%s is from tests: its counts are weighted by process, and rare "
             "ones may be rounded to 0",
             path);
      return;
    }
  for (int i = 0; i < profile->n_records; i++)
    if (profile->records[i].from_tests)
      {
        n_omitted += sp_record_executed_p (&profile->records[i]);
        sp_scale_counts (&profile->records[i], 0);
      }
  error (0, 0,
         "reporting the workload in %s, without its %" PRId64
         " test run(s) and the %d function(s) that only they executed",
         path, profile->test_runs, n_omitted);
  profile->runs = SP_MAX (profile->runs - profile->test_runs, 1);
}

void
sp_check_compact_records (const struct sp_report_request *request,
                          const struct sp_profile *profile,
                          const char *consequence)
{
  const char *path = request->options.paths[0];
  int n_compact = 0;

  for (int i = 0; i < profile->n_records; i++)
    n_compact += profile->records[i].compact
                 && sp_record_executed_p (&profile->records[i]);
  for (int i = 0; i < request->n_outputs && profile->rounded; i++)
    if (request->outputs[i].writer == sp_write_lcov)
      error (EXIT_FAILURE, 0,
             "--lcov needs exact counts and line numbers, which the compact "
             "profile %s lacks; use the output of `staticprof record'",
             path);
  if (n_compact > 0)
    error (0, 0,
           "%s is compact: its counts are rounded, and %d executed function%s "
           "no line numbers, block sizes or GCC guesses, so %s",
           path, n_compact, n_compact == 1 ? " has" : "s have", consequence);
  else if (profile->rounded)
    error (0, 0, "%s has the rounded counts of a compact profile", path);
}

void
sp_report_request_free (struct sp_report_request *request)
{
  free (request->options.source_directories);
  free (request->options.patterns);
  free (request->outputs);
}
