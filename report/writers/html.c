/* The writer for `compare --html'.  It embeds the report as JSON in the
   template page/page.html, whose scripts render everything.  Text from the
   user's program only ever becomes DOM text nodes.  */

#include "report/writers/html.h"

#include "report/forwarders.h"
#include "report/line-counts.h"
#include "report/report.h"
#include "report/serialize.h"
#include "report/superblocks.h"
#include "report/writers/html-findings.h"
#include "support/json/lines.h"
#include "support/memory.h"
#include "support/progress.h"

#include <stdlib.h>
#include <string.h>

/* page.html with its style sheet and scripts; the build generates this.  */
extern const char sp_page_text[];

/* These limits keep the page of a huge program small enough to open.  */
enum
{
  MAX_ROWS = 10000,         /* Of a table.  */
  MAX_CODE_VIEWS = 1000,    /* Functions with source and CFG.  */
  MAX_MISPREDICTIONS = 200, /* Listed; their functions get code too.  */
  MAX_FINDINGS = 200,       /* Of each kind.  */
  CONTEXT_LINES = 6,        /* Lines of source around each that has code.  */
  DECIMALS = 6
};

struct page
{
  FILE *stream;
  const struct sp_report *report;
  json_t *sources; /* Maps a file's index to its label and lines.  */
};

/* Write VALUE, with Jansson's FLAGS, and release it.  */
static void
write_value (const struct page *page, json_t *value, size_t flags)
{
  char *text = sp_check_allocation (
      json_dumps (value, flags | JSON_COMPACT | JSON_REAL_PRECISION (15)));

  /* With `<' escaped, no string can close the script element or open
     another.  */
  for (const char *c = text; *c; c++)
    if (*c == '<')
      fputs ("\\u003c", page->stream);
    else
      putc_unlocked (*c, page->stream);
  free (text);
  json_decref (value);
}

/* Add FILE, and its lines around LINE, to PAGE's sources.  */
static void
include_source (struct page *page, struct sp_source_file *file, int line)
{
  char key[sizeof "-2147483648"];

  snprintf (key, sizeof key, "%d", file->index);
  if (!json_object_get (page->sources, key))
    json_object_set_new (
        page->sources, key,
        json_pack ("{s:s, s:{}}", "file", file->label, "lines"));

  json_t *lines
      = json_object_get (json_object_get (page->sources, key), "lines");
  for (long n = (long)line - CONTEXT_LINES; n <= (long)line + CONTEXT_LINES;
       n++)
    {
      snprintf (key, sizeof key, "%d", (int)n);

      char *text = json_object_get (lines, key)
                       ? nullptr
                       : sp_get_source_line (file, (int)n);
      if (text)
        json_object_set_new (lines, key, json_string (text));
      free (text);
    }
}

/* Return NUMBER in few digits: an integer if it is large or integral.  */
static json_t *
count_to_json (double number)
{
  return number < 1e15 && (number >= 100 || number == (int)number)
             ? json_integer ((json_int_t)(number + 0.5))
             : sp_round_to_json (number, 2);
}

/* Return FUNCTION's lines under FLOWS, each as [file, line, measured count,
   other count], and add their text to PAGE.  */
static json_t *
lines_to_json (struct page *page, const struct sp_report_function *function,
               const struct sp_flows *flows)
{
  json_t *array = json_array ();
  int n_lines;
  struct sp_line_count *lines
      = sp_compute_line_counts (page->report, function, flows, &n_lines);

  for (int i = 0; i < n_lines; i++)
    {
      const struct sp_line_count *line = &lines[i];

      include_source (page, line->file, line->line);
      json_array_append_new (
          array,
          json_pack ("[i, i, o, o]", line->file->index, line->line,
                     count_to_json (line->executions[SP_ESTIMATOR_ORACLE]),
                     count_to_json (line->executions[SP_ESTIMATOR_OTHER])));
    }
  free (lines);
  return array;
}

/* Return the outgoing edges of FUNCTION's BLOCK, each as [destination, kind,
   measured probability, other probability].  */
static json_t *
edges_to_json (const struct sp_report_function *function, int block)
{
  const struct sp_record *record = function->record;
  const struct sp_cfg *cfg = &record->cfg;
  int n_succs = sp_n_succs (cfg, block);
  double *measured = SP_NEW (double, n_succs),
         *other = SP_NEW (double, n_succs);
  json_t *edges = json_array ();

  sp_get_successor_probabilities (record, function->other, SP_ESTIMATOR_ORACLE,
                                  block, measured);
  sp_get_successor_probabilities (record, function->other, SP_ESTIMATOR_OTHER,
                                  block, other);
  for (int i = 0, e = cfg->first_succ[block]; i < n_succs; i++, e++)
    json_array_append_new (
        edges, json_pack ("[i, s#, o, o]", sp_get_visible_dest (record, e),
                          &(char){ (char)cfg->edges[e].kind }, 1,
                          sp_round_to_json (measured[i], DECIMALS),
                          sp_round_to_json (other[i], DECIMALS)));
  free (measured);
  free (other);
  return edges;
}

/* Return FUNCTION's blocks, each as [index, file, line, measured count, other
   count, edges].  In their order, only the edges that close a cycle go
   backward.  */
static json_t *
blocks_to_json (const struct sp_report *report,
                const struct sp_report_function *function,
                const struct sp_flows *flows)
{
  const struct sp_record *record = function->record;
  const struct sp_cfg *cfg = &record->cfg;
  int *lines = sp_get_block_lines (report, function);
  json_t *blocks = json_array ();

  for (int i = 0; i < cfg->n_reachable; i++)
    {
      int b = cfg->order[i];

      if (!sp_hidden_forwarder_p (record, b))
        json_array_append_new (
            blocks, json_pack ("[i, i, i, o, o, o]", b,
                               sp_get_block_file (report, function, b)->index,
                               lines[b],
                               count_to_json (sp_get_block_flow (
                                   cfg, flows->by[SP_ESTIMATOR_ORACLE], b)),
                               count_to_json (sp_get_block_flow (
                                   cfg, flows->by[SP_ESTIMATOR_OTHER], b)),
                               edges_to_json (function, b)));
    }
  free (lines);
  return blocks;
}

/* Return FUNCTION's executed branches, without the keys that the page has
   elsewhere.  */
static json_t *
branches_to_json (const struct sp_report *report,
                  const struct sp_report_function *function)
{
  static const char *const redundant_keys[]
      = { "name", "symbol", "file", "line", "source" };
  const struct sp_record *record = function->record;
  json_t *branches = json_array ();

  for (int b = 0; b < record->cfg.n_blocks; b++)
    if (sp_branch_p (&record->cfg, b)
        && sp_sum_outgoing_weights (record, b) > 0)
      {
        json_t *branch = sp_branch_to_json (report, function, b, DECIMALS);

        for (int i = 0; i < SP_LENGTH (redundant_keys); i++)
          json_object_del (branch, redundant_keys[i]);
        json_array_append_new (branches, branch);
      }
  return branches;
}

static json_t *
code_to_json (struct page *page, const struct sp_report_function *function)
{
  const struct sp_report *report = page->report;
  struct sp_flows flows;

  sp_compute_flows (&flows, function->record, function->other);
  json_t *code = json_pack (
      "{s:o, s:o, s:o, s:o}", "lines", lines_to_json (page, function, &flows),
      "blocks", blocks_to_json (report, function, &flows), "branches",
      branches_to_json (report, function), "superblocks",
      sp_get_noted_superblocks (report, function));
  sp_flows_free (&flows);
  return code;
}

/* Return the listed mispredicted branches, each as [function, block].  */
static json_t *
mispredictions_to_json (const struct sp_report *report)
{
  json_t *mispredictions = json_array ();

  for (int i = 0; i < SP_MIN (report->n_mispredictions, MAX_MISPREDICTIONS);
       i++)
    json_array_append_new (mispredictions,
                           json_pack ("[i, i]",
                                      (int)(report->mispredictions[i].function
                                            - report->functions),
                                      report->mispredictions[i].block));
  return mispredictions;
}

/* Write the functions one at a time: as JSON values, they take many times the
   memory of their text.  */
static void
write_functions (struct page *page)
{
  const struct sp_report *report = page->report;
  int n_functions = report->totals.n_functions;
  bool *has_misprediction = SP_NEW (bool, n_functions);

  for (int i = 0; i < SP_MIN (report->n_mispredictions, MAX_MISPREDICTIONS);
       i++)
    has_misprediction[report->mispredictions[i].function - report->functions]
        = true;
  for (int i = 0; i < n_functions; i++)
    if (i < MAX_ROWS || has_misprediction[i])
      {
        const struct sp_report_function *function = &report->functions[i];
        json_t *row = sp_function_to_json (function, DECIMALS);

        sp_update_progress (SP_MIN (i, MAX_CODE_VIEWS),
                            SP_MIN (n_functions, MAX_CODE_VIEWS));
        json_object_set_new (row, "label", json_string (function->name));
        json_object_set_new (row, "index", json_integer (i));
        if (i < MAX_CODE_VIEWS || has_misprediction[i])
          json_object_set_new (row, "code", code_to_json (page, function));
        fputs (i > 0 ? "," : "", page->stream);
        write_value (page, row, 0);
      }
  free (has_misprediction);
}

/* Return true if the other profile has measured counts too.  */
static bool
other_measured_p (const struct sp_report *report)
{
  for (int i = 0; i < report->n_functions; i++)
    if (report->functions[i].other
        && report->functions[i].other->source != SP_SOURCE_COUNTED)
      return false;
  return true;
}

/* Return the members that follow the functions.  Writing those has filled
   PAGE's sources, whose reference the result takes over.  */
static json_t *
trailer_to_json (const struct page *page)
{
  const struct sp_report *report = page->report;
  json_t *files = json_array ();

  for (int i = 0; i < SP_MIN (report->n_files, MAX_ROWS); i++)
    json_array_append_new (files,
                           sp_file_to_json (report->files[i], DECIMALS));
  return json_pack (
      "{s:o, s:o, s:[o, o], s:b, s:b, s:i, s:i, s:o, s:o}", "mispredictions",
      mispredictions_to_json (report), "findings",
      sp_findings_to_json (report,
                           SP_MIN (report->totals.n_functions, MAX_CODE_VIEWS),
                           MAX_FINDINGS),
      "paths", sp_make_json_string (report->options->paths[0]),
      sp_make_json_string (report->options->paths[1]), "other_measured",
      other_measured_p (report), "superblocks_known",
      report->notes->has_superblocks, "n_mispredictions",
      report->n_mispredictions, "files", report->n_files, "by_file", files,
      "sources", page->sources);
}

void
sp_write_html (FILE *stream, const void *context)
{
  static const char marker[] = "@DATA@";
  const char *position = strstr (sp_page_text, marker);
  struct page page = { stream, context, json_object () };

  fwrite (sp_page_text, 1, position - sp_page_text, stream);
  fputc ('{', stream);
  write_value (&page, sp_summary_to_json (page.report, DECIMALS), JSON_EMBED);
  fputs (",\"by_function\":[", stream);
  write_functions (&page);
  fputs ("],", stream);
  write_value (&page, trailer_to_json (&page), JSON_EMBED);
  fputc ('}', stream);
  fputs (position + strlen (marker), stream);
}
