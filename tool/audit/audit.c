/* staticprof audit: report which functions of a build the plugin optimized,
   and fail if it contains instrumentation or embedded plugin flags.
   binary-list.c reads the files and statistics.c counts the functions.  This
   file applies the thresholds and prints the result.  */

#include "support/json/lines.h"
#include "support/memory.h"
#include "support/progress.h"
#include "support/text.h"
#include "tool/arguments.h"
#include "tool/audit/binary-list.h"
#include "tool/audit/statistics.h"
#include "tool/subcommands.h"

#include <argp.h>
#include <error.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

enum
{
  EXIT_UNREADABLE = 2,
  MAX_LISTED_FILES = 10
};

struct command_line
{
  char **paths;
  int n_paths;
  const char *debug_directory, *compiler;
  double min_weighted, min_measured;
  bool json, allow_instrumented, allow_embedded_flags;
};

struct audit_result
{
  struct sp_audit_statistics statistics;
  long n_total, n_skipped;
  double weighted_percent, measured_percent;
  char **failures;
  int n_failures;
};

static const char *const skip_reasons[SP_N_STATUSES]
    = { [SP_STATUS_UNOPTIMIZED] = "at -O0 or -Og",
        [SP_STATUS_SIZE] = "at -Os or -Oz",
        [SP_STATUS_COLD] = "cold",
        [SP_STATUS_EXCLUDED] = "excluded",
        [SP_STATUS_UNPREDICTED] = "prediction off",
        [SP_STATUS_LARGE] = "too large" };

static const struct
{
  const char *json_key, *heading;
} issue_labels[SP_N_ISSUES] = {
  [SP_ISSUE_WITHOUT_PLUGIN]
  = { "without_plugin",
      "Compiled without the plugin, wholly or in part (`staticprof flags' "
      "checks\nwhether the compiler can load it)" },
  [SP_ISSUE_SOURCE_WITHOUT_PLUGIN]
  = { "sources_without_plugin", "Source files of that code" },
  [SP_ISSUE_FUNCTION_WITHOUT_PLUGIN]
  = { "functions_without_plugin", "Functions of that code" },
  [SP_ISSUE_WITHOUT_LATE_PASSES]
  = { "without_late_passes",
      "Linked by LTO without the plugin, so the late passes were skipped" },
  [SP_ISSUE_UNKNOWN_ORIGIN]
  = { "unknown", "Not counted: stripped with no debug file found, "
                 "assembly, or unreadable" },
  [SP_ISSUE_INSTRUMENTED] = { "instrumented", "Instrumented" },
  [SP_ISSUE_EMBEDDED_FLAGS] = { "leaks", "Containing the plugin's flags" },
};

enum
{
  OPTION_JSON = 256,
  OPTION_MIN_WEIGHTED,
  OPTION_MIN_MEASURED,
  OPTION_ALLOW_INSTRUMENTED,
  OPTION_ALLOW_LEAKS,
  OPTION_DEBUG_DIR,
  OPTION_CC
};

static double
parse_percent_argument (struct argp_state *state, const char *text)
{
  char *end;
  double percent = strtod (text, &end);

  if (end == text || *end || !(percent >= 0 && percent <= 100))
    argp_error (state, "'%s' is not a number from 0 to 100", text);
  return percent;
}

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct command_line *line = state->input;

  if (key == OPTION_JSON)
    line->json = true;
  else if (key == OPTION_MIN_WEIGHTED)
    line->min_weighted = parse_percent_argument (state, argument);
  else if (key == OPTION_MIN_MEASURED)
    line->min_measured = parse_percent_argument (state, argument);
  else if (key == OPTION_ALLOW_INSTRUMENTED)
    line->allow_instrumented = true;
  else if (key == OPTION_ALLOW_LEAKS)
    line->allow_embedded_flags = true;
  else if (key == OPTION_DEBUG_DIR)
    line->debug_directory = argument;
  else if (key == OPTION_CC)
    line->compiler = argument;
  else if (key == ARGP_KEY_ARG)
    *SP_APPEND (line->paths, line->n_paths) = argument;
  else if (key == ARGP_KEY_NO_ARGS)
    argp_error (state, "no path is given");
  else
    return ARGP_ERR_UNKNOWN;
  return 0;
}

static const struct argp_option options[] = {
  { "json", OPTION_JSON, nullptr, 0, "Print JSON, which lists every file", 0 },
  { "min-weighted", OPTION_MIN_WEIGHTED, "PERCENT", 0,
    "Fail if a lower percentage of functions is measured, matched or "
    "predicted",
    0 },
  { "min-measured", OPTION_MIN_MEASURED, "PERCENT", 0,
    "Fail if a lower percentage is measured or matched", 0 },
  { "allow-instrumented", OPTION_ALLOW_INSTRUMENTED, nullptr, 0,
    "Do not fail on instrumented code", 0 },
  { "allow-leaks", OPTION_ALLOW_LEAKS, nullptr, 0,
    "Do not fail on the plugin's flags in installed files", 0 },
  { "debug-dir", OPTION_DEBUG_DIR, "DIR", 0,
    "Search for debug files under DIR instead of /usr/lib/debug", 0 },
  { "cc", OPTION_CC, "COMPILER", 0,
    "Exclude this compiler's start files and libraries; by default those of "
    "$CC, or gcc",
    0 },
  {}
};

static const struct argp parser
    = { .options = options,
        .parser = parse_option,
        .args_doc = "PATH...",
        .doc
        = "Report the percentage of a build's functions that were measured, "
          "matched, predicted, skipped or compiled without the plugin.  A "
          "PATH is an object, an archive, an executable, a library, a text "
          "file, a Debian package or a directory of them.  The exit status is "
          "1 if a percentage is too low, if code is instrumented or if an "
          "installed text file contains the plugin's flags; it is 2 if a PATH "
          "cannot be read.\v"
          "Examples:\n"
          "Check packages, including their debug packages:\n\n"
          "  $ staticprof audit --min-weighted 95 ../*.deb\n\n"
          "Check that a build used its profile:\n\n"
          "  $ staticprof audit --min-measured 30 build" };

/* Return COUNT as a percentage of all functions in RESULT.  */
static double
compute_percentage (const struct audit_result *result, long count)
{
  return result->n_total > 0 ? 100.0 * (double)count / (double)result->n_total
                             : 0;
}

/* Add a failure to RESULT if PERCENT, the percentage of functions that fit
   DESCRIPTION, is below MIN_PERCENT.  */
static void
check_min_percentage (struct audit_result *result, const char *description,
                      double percent, double min_percent)
{
  /* Round down, so that the printed value is also below the minimum.  */
  if (percent < min_percent)
    *SP_APPEND (result->failures, result->n_failures) = sp_format (
        "%.1f%% of %ld functions are %s, which is under %g%%",
        (int)(percent * 10) / 10.0, result->n_total, description, min_percent);
}

/* Add a failure to RESULT if any file has ISSUE, which DESCRIPTION names.  */
static void
fail_on_issue (struct audit_result *result, enum sp_audit_issue issue,
               const char *description)
{
  int count = result->statistics.n_files[issue];

  if (count > 0)
    *SP_APPEND (result->failures, result->n_failures)
        = sp_format ("%d %s %s", count, count == 1 ? "file has" : "files have",
                     description);
}

/* Count the functions in LIST, and apply the checks that LINE requests.  */
static struct audit_result
evaluate_audit (const struct command_line *line, struct sp_binary_list *list)
{
  struct audit_result result
      = { .statistics = sp_count_user_code (list, line->compiler) };
  const long *n_functions = result.statistics.n_functions;
  long n_measured
      = n_functions[SP_STATUS_MEASURED] + n_functions[SP_STATUS_MATCHED];

  result.n_total = result.statistics.n_without_plugin;
  for (int status = 0; status < SP_N_STATUSES; status++)
    {
      result.n_total += n_functions[status];
      result.n_skipped
          += status >= SP_FIRST_SKIP_STATUS ? n_functions[status] : 0;
    }
  result.measured_percent = compute_percentage (&result, n_measured);
  result.weighted_percent = compute_percentage (
      &result, n_measured + n_functions[SP_STATUS_PREDICTED]);
  check_min_percentage (&result, "weighted", result.weighted_percent,
                        line->min_weighted);
  check_min_percentage (&result, "measured or matched",
                        result.measured_percent, line->min_measured);
  if (!line->allow_instrumented)
    fail_on_issue (&result, SP_ISSUE_INSTRUMENTED, "instrumented code");
  if (!line->allow_embedded_flags)
    fail_on_issue (&result, SP_ISSUE_EMBEDDED_FLAGS, "the plugin's flags");
  return result;
}

static void
print_row (const struct audit_result *result, int indent, const char *label,
           long count)
{
  printf ("%*s%-*s %8ld %6.1f%%\n", indent, "", 22 - indent, label, count,
          compute_percentage (result, count));
}

static void
print_files (const char *heading, char *const *files, int n_files)
{
  if (n_files > 0)
    printf ("\n%s:\n", heading);
  for (int i = 0; i < SP_MIN (n_files, MAX_LISTED_FILES); i++)
    {
      char *name = sp_sanitize_text (sp_copy_string (files[i]));

      printf ("  %s\n", name);
      free (name);
    }
  if (n_files > MAX_LISTED_FILES)
    printf ("  and %d more, which --json lists\n", n_files - MAX_LISTED_FILES);
}

static void
print_text (const struct audit_result *result)
{
  const struct sp_audit_statistics *statistics = &result->statistics;

  printf ("%-22s %8ld\n", "Functions", result->n_total);
  for (int status = 0; status < SP_FIRST_SKIP_STATUS; status++)
    print_row (result, 2, sp_function_status_names[status],
               statistics->n_functions[status]);
  print_row (result, 2, "skipped", result->n_skipped);
  for (int status = SP_FIRST_SKIP_STATUS; status < SP_N_STATUSES; status++)
    if (statistics->n_functions[status] > 0)
      print_row (result, 4, skip_reasons[status],
                 statistics->n_functions[status]);
  print_row (result, 2, "without the plugin", statistics->n_without_plugin);
  if (statistics->n_tuned > 0)
    print_row (result, 0, "Tuned", statistics->n_tuned);
  for (int i = 0; i < SP_N_ISSUES; i++)
    print_files (issue_labels[i].heading, statistics->files[i],
                 statistics->n_files[i]);
}

static void
print_json (const struct audit_result *result)
{
  const struct sp_audit_statistics *statistics = &result->statistics;
  json_t *root = sp_new_header ((struct sp_format){ "audit", 1 });
  json_t *functions
      = json_pack ("{sI sI sI}", "total", (json_int_t)result->n_total,
                   "skipped", (json_int_t)result->n_skipped, "without_plugin",
                   (json_int_t)statistics->n_without_plugin);
  json_t *skipped = json_object (), *files = json_object ();

  json_object_set_new (functions, "tuned", json_integer (statistics->n_tuned));
  for (int status = 0; status < SP_N_STATUSES; status++)
    json_object_set_new (status < SP_FIRST_SKIP_STATUS ? functions : skipped,
                         sp_function_status_names[status],
                         json_integer (statistics->n_functions[status]));
  for (int i = 0; i < SP_N_ISSUES; i++)
    sp_put_strings (files, issue_labels[i].json_key, statistics->files[i],
                    statistics->n_files[i]);
  json_object_update_new (
      root, json_pack ("{sb sI so so s{sf sf} so}", "passed",
                       result->n_failures == 0, "units",
                       (json_int_t)statistics->n_units, "functions", functions,
                       "skipped", skipped, "percent", "weighted",
                       result->weighted_percent, "measured",
                       result->measured_percent, "files", files));
  sp_put_strings (root, "failures", result->failures, result->n_failures);
  json_dumpf (root, stdout, JSON_INDENT (2) | JSON_REAL_PRECISION (6));
  putchar ('\n');
  json_decref (root);
}

int
sp_audit_main (int argc, char **argv)
{
  struct command_line line
      = { .debug_directory = "/usr/lib/debug",
          .compiler = sp_getenv_or_default ("CC", "gcc") };
  struct sp_error failure;

  argp_parse (&parser, argc, argv, 0, nullptr, &line);

  struct sp_binary_list list = { .debug_directory = line.debug_directory };
  for (int i = 0; i < line.n_paths; i++)
    {
      sp_begin_progress ("reading", line.paths[i]);
      if (!sp_scan_path (&list, line.paths[i], &failure))
        error (EXIT_UNREADABLE, 0, "%s", failure.message);
      sp_end_progress ();
    }
  sp_deduplicate_binaries (&list);

  struct audit_result result = evaluate_audit (&line, &list);
  (line.json ? print_json : print_text) (&result);
  for (int i = 0; i < result.n_failures; i++)
    error (0, 0, "%s", result.failures[i]);
  return result.n_failures > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
