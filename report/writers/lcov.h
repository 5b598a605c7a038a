/* A profile as an lcov tracefile.  */

#ifndef SP_REPORT_WRITERS_LCOV_H
#define SP_REPORT_WRITERS_LCOV_H

#include <stdio.h>

/* An sp_file_writer, whose CONTEXT is a struct sp_report.  */
void sp_write_lcov (FILE *stream, const void *context);

#endif
