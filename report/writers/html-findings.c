/* Ranking and serialization of findings, for page/findings.js.  */

#include "report/writers/html-findings.h"

#include "report/findings.h"
#include "report/serialize.h"
#include "report/symbol-names.h"
#include "support/memory.h"

#include <stdlib.h>

/* A finding, with its function.  */
struct row
{
  struct sp_finding finding;
  int function; /* Its index in the report.  */
  int serial;   /* Makes the sort stable.  */
};

static int
compare_rows (const void *first, const void *second)
{
  const struct row *a = first, *b = second;
  int order = SP_COMPARE (b->finding.weight, a->finding.weight);

  return order ? order : SP_COMPARE (a->serial, b->serial);
}

static json_t *
row_to_json (const struct sp_report *report, const struct row *row)
{
  const struct sp_finding *finding = &row->finding;
  const struct sp_report_function *function
      = &report->functions[row->function];
  char *callers = sp_format_callers (
      finding->context ? finding->context->callers : "", true, " > ");
  json_t *phases = json_array ();

  for (int i = 0; finding->kind >= SP_FINDING_BIAS_PHASES && i < SP_N_PHASES;
       i++)
    json_array_append_new (phases, sp_round_to_json (finding->phases[i], 1));

  json_t *object = json_pack (
      "{s:i, s:i, s:i, s:i, s:f, s:f, s:s, s:o}", "function", row->function,
      "block", finding->block, "file",
      sp_get_block_file (report, function, finding->block)->index, "line",
      function->record->blocks[finding->block].line, "weight", finding->weight,
      "detail", finding->detail, "callers", callers, "phases", phases);
  free (callers);
  return object;
}

json_t *
sp_findings_to_json (const struct sp_report *report, int n_functions,
                     int max_count)
{
  json_t *kinds = json_array ();
  struct row *rows = nullptr;
  int n_rows = 0, n_findings;

  for (int f = 0; f < n_functions; f++)
    {
      struct sp_finding *findings
          = sp_collect_findings (report->functions[f].record, &n_findings);

      for (int i = 0; i < n_findings; i++)
        {
          struct row row = { findings[i], f, n_rows };
          *SP_APPEND (rows, n_rows) = row;
        }
      free (findings);
    }
  if (rows)
    qsort (rows, n_rows, sizeof *rows, compare_rows);
  for (int kind = 0; kind < SP_N_FINDING_KINDS; kind++)
    json_array_append_new (kinds, json_array ());
  for (int i = 0; i < n_rows; i++)
    {
      json_t *list = json_array_get (kinds, rows[i].finding.kind);

      if (json_array_size (list) < (size_t)max_count)
        json_array_append_new (list, row_to_json (report, &rows[i]));
    }
  free (rows);
  return kinds;
}
