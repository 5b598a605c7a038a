/* The findings of a report, as data for the HTML page.  */

#ifndef SP_REPORT_WRITERS_HTML_FINDINGS_H
#define SP_REPORT_WRITERS_HTML_FINDINGS_H

#include "report/report.h"

#include <jansson.h>

/* Return a new array with an array for each sp_finding_kind, of at most
   MAX_COUNT findings with the greatest weights in REPORT's first
   N_FUNCTIONS.  */
json_t *sp_findings_to_json (const struct sp_report *report, int n_functions,
                             int max_count);

#endif
