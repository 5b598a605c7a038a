/* A comparison as a self-contained HTML page.  */

#ifndef SP_REPORT_WRITERS_HTML_H
#define SP_REPORT_WRITERS_HTML_H

#include <stdio.h>

/* An sp_file_writer, whose CONTEXT is a struct sp_report.  */
void sp_write_html (FILE *stream, const void *context);

#endif
