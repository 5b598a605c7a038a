/* The writer for `compare --json'.  The lists can be long, so they are
   streamed, one element a line, and never built in memory.  */

#include "report/writers/json.h"

#include "report/report.h"
#include "report/serialize.h"

#include <stdlib.h>

enum
{
  DECIMALS = 12
};

static void
write_value (FILE *stream, const json_t *value)
{
  /* json_dumpf would be slower: it writes in very small pieces.  */
  char *text = json_dumps (value, JSON_ENCODE_ANY | JSON_REAL_PRECISION (15));

  fputs (text, stream);
  free (text);
}

/* Write ELEMENT, which has INDEX in its array, and release it.  */
static void
write_element (FILE *stream, int index, json_t *element)
{
  fputs (index > 0 ? ",\n    " : "\n    ", stream);
  write_value (stream, element);
  json_decref (element);
}

void
sp_write_json (FILE *stream, const void *context)
{
  const struct sp_report *report = context;
  const struct sp_report_options *options = report->options;
  json_t *summary = sp_summary_to_json (report, DECIMALS), *value;
  const char *key;

  fputs ("{\n", stream);
  json_object_foreach (summary, key, value)
    {
      fprintf (stream, "  \"%s\": ", key);
      write_value (stream, value);
      fputs (",\n", stream);
    }
  json_decref (summary);

  fputs ("  \"by_file\": [", stream);
  for (int i = 0; i < sp_limit_list_length (options, report->n_files); i++)
    write_element (stream, i, sp_file_to_json (report->files[i], DECIMALS));
  fputs ("\n  ],\n  \"by_function\": [", stream);
  for (int i = 0;
       i < sp_limit_list_length (options, report->totals.n_functions); i++)
    write_element (stream, i,
                   sp_function_to_json (&report->functions[i], DECIMALS));
  fputs ("\n  ],\n  \"wrong_branches\": [", stream);
  for (int i = 0; i < sp_limit_list_length (options, report->n_mispredictions);
       i++)
    write_element (
        stream, i,
        sp_branch_to_json (report, report->mispredictions[i].function,
                           report->mispredictions[i].block, DECIMALS));
  fputs ("\n  ]\n}\n", stream);
}
