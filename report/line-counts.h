/* Mapping of a function's blocks and counts to source lines.  */

#ifndef SP_REPORT_LINE_COUNTS_H
#define SP_REPORT_LINE_COUNTS_H

#include "report/report.h"

struct sp_line_count
{
  struct sp_source_file *file;
  int line;
  double executions[SP_N_ESTIMATORS];
};

/* Return a new array of the counts, under FLOWS, of FUNCTION's *N_LINES lines
   with code, sorted by file and line.  Without notes, only the last line of
   each block is known.  */
struct sp_line_count *
sp_compute_line_counts (const struct sp_report *report,
                        const struct sp_report_function *function,
                        const struct sp_flows *flows, int *n_lines);

/* Return a new array of the line to show for each block of FUNCTION: that of
   its branch or switch, otherwise its first if that is known, or 0.  */
int *sp_get_block_lines (const struct sp_report *report,
                         const struct sp_report_function *function);

#endif
