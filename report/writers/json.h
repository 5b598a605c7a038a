/* A comparison as JSON.  */

#ifndef SP_REPORT_WRITERS_JSON_H
#define SP_REPORT_WRITERS_JSON_H

#include <stdio.h>

/* An sp_file_writer, whose CONTEXT is a struct sp_report.  */
void sp_write_json (FILE *stream, const void *context);

#endif
