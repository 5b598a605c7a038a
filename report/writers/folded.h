/* Calling contexts as folded stacks, for flame graphs.  */

#ifndef SP_REPORT_WRITERS_FOLDED_H
#define SP_REPORT_WRITERS_FOLDED_H

#include <stdio.h>

/* An sp_file_writer, whose CONTEXT is a struct sp_report.  */
void sp_write_folded (FILE *stream, const void *context);

#endif
