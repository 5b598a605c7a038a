/* staticprof compare: score a predicted or measured profile against a measured
   one.  profile/metrics.c defines the scores, and report/ formats them.  */

#include "profile/compact/restore.h"
#include "profile/file/load-save.h"
#include "profile/stale/matching.h"
#include "report/report.h"
#include "report/writers/html.h"
#include "report/writers/json.h"
#include "report/writers/text.h"
#include "support/fatal.h"
#include "tool/report-request.h"
#include "tool/subcommands.h"

#include <argp.h>
#include <error.h>
#include <stdlib.h>

enum
{
  OPTION_HTML = 256
};

struct command_line
{
  struct sp_report_request request;
  bool json;
};

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct command_line *line = state->input;
  struct sp_report_request *request = &line->request;

  if (key == ARGP_KEY_INIT)
    state->child_inputs[0] = request;
  else if (key == 'j')
    {
      line->json = true;
      sp_add_report_output (request, state, "-", sp_write_json);
    }
  else if (key == OPTION_HTML)
    sp_add_report_output (request, state, argument, sp_write_html);
  else if (key == ARGP_KEY_ARG && state->arg_num < 2)
    request->options.paths[state->arg_num] = argument;
  else if (key == ARGP_KEY_END && state->arg_num < 2)
    argp_error (state, "expected two profiles, MEASURED and OTHER");
  else if (key == ARGP_KEY_END && !request->uses_stdout)
    sp_add_report_output (request, state, "-", sp_write_text);
  else
    return ARGP_ERR_UNKNOWN;
  return 0;
}

static const struct argp_option options[] = {
  { "json", 'j', nullptr, 0,
    "Print JSON instead of text; lists are complete unless --top is given",
    0 },
  { "html", OPTION_HTML, "FILE", 0,
    "Write an HTML report with annotated source and graphs", 0 },
  {}
};

static const struct argp parser = {
  .options = options,
  .parser = parse_option,
  .children = sp_report_parsers,
  .args_doc = "MEASURED OTHER",
  .doc
  = "Score how well OTHER, a prediction or another run, predicts MEASURED: "
    "by program, file and function, next to GCC's guesses and the optimum.  "
    "Then list the costliest mispredicted branches, with their source and "
    "feature attributions.  Either profile may be a directory, and a FILE of "
    "- is the standard output.\v"
    "Scores:\n"
    "  miss rate    Branch executions that go against the predicted "
    "direction\n"
    "  calibration  The error of the probabilities against measured "
    "frequencies\n"
    "  overlap      The overlap of each function's edge frequencies\n"
    "  hot set      How well each function's hottest blocks are "
    "identified\n\n"
    "Examples:\n"
    "Emit a prediction, measure a run, and compare the two:\n\n"
    "  $ gcc -O2 -fplugin=staticprof.so -fplugin-arg-staticprof-emit=guess "
    "-c x.c\n"
    "  $ gcc -O2 -fplugin=staticprof.so -fplugin-arg-staticprof-instrument "
    "x.c\n"
    "  $ staticprof record -o x.prof -- ./a.out input\n"
    "  $ staticprof compare --html report.html x.prof guess\n\n"
    "Draw the CFG of one function:\n\n"
    "  $ staticprof compare -f main --dot - x.prof guess | dot -Tsvg "
    ">main.svg"
};

int
sp_compare_main (int argc, char **argv)
{
  struct command_line line = {};
  struct sp_report_options *report_options = &line.request.options;
  struct sp_profile measured = {}, other = {};

  argp_parse (&parser, argc, argv, 0, nullptr, &line);
  if (report_options->top == SP_NONE)
    report_options->top = line.json ? 0 : SP_DEFAULT_TOP;
  sp_load_profile (&measured, report_options->paths[0]);
  sp_check_test_records (&line.request, &measured);
  sp_check_function_patterns (&line.request, &measured);
  sp_load_profile (&other, report_options->paths[1]);

  struct sp_error failure;
  if (sp_restore_compact_records (&measured, &other))
    sp_exit_on_failure (sp_profile_canonicalize (&measured, &failure),
                        &failure);
  sp_check_compact_records (&line.request, &measured,
                            "the GCC columns are meaningless");
  sp_exit_on_failure (sp_remap_stale_records (&other, &measured, &failure),
                      &failure);

  struct sp_report report
      = sp_create_report (report_options, &measured, &other);
  if (report.totals.n_functions == 0)
    error (EXIT_FAILURE, 0,
           "%s has no counts; the first profile must come from `staticprof "
           "record'",
           report_options->paths[0]);
  if (report.totals.n_matched == 0)
    error (EXIT_FAILURE, 0,
           "%s has none of the functions that ran in %s; both must come from "
           "the same source and compiler options",
           report_options->paths[1], report_options->paths[0]);
  sp_write_report_outputs (&line.request, &report);

  sp_report_free (&report);
  sp_profile_free (&measured);
  sp_profile_free (&other);
  sp_report_request_free (&line.request);
  return EXIT_SUCCESS;
}
