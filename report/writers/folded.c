/* The writer for `show --folded': the input format of flame graphs, with one
   line for each calling context and its cost.  The cost that no context
   accounts for goes under a truncated call chain.  */

#include "report/writers/folded.h"

#include "report/report.h"
#include "report/symbol-names.h"

#include <stdlib.h>

void
sp_write_folded (FILE *stream, const void *context)
{
  const struct sp_report *report = context;

  for (int f = 0; f < report->n_functions; f++)
    {
      const struct sp_report_function *function = &report->functions[f];
      const struct sp_record *record = function->record;
      double unattributed_cost = sp_get_context_cost (record, nullptr);

      for (int i = 0; i < record->n_contexts; i++)
        {
          double cost = sp_get_context_cost (record, &record->contexts[i]);
          char *callers
              = sp_format_callers (record->contexts[i].callers, false, ";");

          fprintf (stream, "%s%s %.0f\n", callers, function->name, cost);
          free (callers);
          unattributed_cost -= cost;
        }
      if (unattributed_cost > 0)
        fprintf (stream, SP_TRUNCATED_CALLERS "%s %.0f\n", function->name,
                 unattributed_cost);
    }
}
