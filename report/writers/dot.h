/* Control-flow graphs for Graphviz.  */

#ifndef SP_REPORT_WRITERS_DOT_H
#define SP_REPORT_WRITERS_DOT_H

#include <stdio.h>

/* An sp_file_writer, whose CONTEXT is a struct sp_report.  */
void sp_write_dot (FILE *stream, const void *context);

#endif
