/* The parts of a report as JSON values, which the text, JSON and HTML writers
   share.  Each function returns a new value, whose ratios are rounded to
   DECIMALS digits after the point.  */

#ifndef SP_REPORT_SERIALIZE_H
#define SP_REPORT_SERIALIZE_H

#include "report/report.h"

#include <jansson.h>

/* Return NUMBER rounded, or 0 if it is not finite.  */
json_t *sp_round_to_json (double number, int decimals);

json_t *sp_summary_to_json (const struct sp_report *report, int decimals);
json_t *sp_file_to_json (const struct sp_source_file *file, int decimals);
json_t *sp_function_to_json (const struct sp_report_function *function,
                             int decimals);

/* Serialize the two-way branch that ends BLOCK of FUNCTION, with its
   explanation if the notes have one.  */
json_t *sp_branch_to_json (const struct sp_report *report,
                           const struct sp_report_function *function,
                           int block, int decimals);

#endif
