/* The line index, which finds a function in a large profile file without
   reading the other lines.  */

#ifndef SP_PROFILE_FILE_LINE_INDEX_H
#define SP_PROFILE_FILE_LINE_INDEX_H

#include "support/json/lines.h"

struct sp_span
{
  const char *text;
  size_t length;
};

struct sp_span sp_make_span (const char *text);

/* Consume from *REST the text PREFIX and then *STRING, which extends to the
   next quote.  Fail if the string contains an escape sequence.  */
bool sp_scan_string (struct sp_span *rest, const char *prefix,
                     struct sp_span *string);

/* The part of a record's identity that can be read without parsing JSON.  */
struct sp_line_key
{
  struct sp_span name, unit;
};

/* If LINE starts as the writer formats a record, and its name and unit contain
   no escape sequence, fill KEY and return true.  */
bool sp_scan_line_key (struct sp_span line, struct sp_line_key *key);

/* Compare A and B as strcmp does.  */
int sp_compare_spans (struct sp_span a, struct sp_span b);

/* Write HEADER and the N_LINES sorted records in LINES to STREAM, with an
   index if there are enough of them.  Release HEADER.  */
void sp_write_indexed_lines (FILE *stream, json_t *header, char *const *lines,
                             int n_lines);

/* Return true if FILE's header has an index, and FILE has the size that the
   header states.  */
bool sp_file_indexed_p (const struct sp_file *file);

/* Set *LINES to the range of all lines for the function NAME in the indexed
   FILE.  Return false if the lines there have been modified since they were
   written.  */
bool sp_look_up_lines (const struct sp_file *file, const char *name,
                       struct sp_span *lines);

#endif
