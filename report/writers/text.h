/* A comparison as plain text.  */

#ifndef SP_REPORT_WRITERS_TEXT_H
#define SP_REPORT_WRITERS_TEXT_H

#include <stdio.h>

/* An sp_file_writer, whose CONTEXT is a struct sp_report.  */
void sp_write_text (FILE *stream, const void *context);

#endif
