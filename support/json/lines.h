/* The encoding that all file formats share: JSON Lines after a header that
   names the format.  Tables are stored by column, one array for each.  */

#ifndef SP_SUPPORT_JSON_LINES_H
#define SP_SUPPORT_JSON_LINES_H

#include "support/files.h"

#include <jansson.h>

/* An iterator over the nonblank lines of FILE.  TEXT and LENGTH give the
   current line, without leading white space and byte-order marks.  Two objects
   on one physical line are returned as two lines with the same NUMBER.  */
struct sp_line_reader
{
  const struct sp_file *file;
  size_t offset;
  long number;
  const char *text;
  size_t length;
};

/* Advance READER to the next line.  Return false at the end of the file.  */
bool sp_read_next_line (struct sp_line_reader *reader);

/* Parse READER's current line.  Return its value, or null with ERROR set.  */
json_t *sp_parse_line (const struct sp_line_reader *reader,
                       struct sp_error *error);

/* A file format, such as "profile", and its newest version.  */
struct sp_format
{
  const char *name;
  int version;
};

/* Return a new header object for the newest version of FORMAT.  */
json_t *sp_new_header (struct sp_format format);

/* Return true if HEADER, which may be null, names FORMAT in any version.  */
bool sp_header_has_format_p (const json_t *header, struct sp_format format);

/* Check that HEADER, which may be null, names a supported version of FORMAT.
   PATH is used in the error message.  */
bool sp_check_header (const json_t *header, struct sp_format format,
                      const char *path, struct sp_error *error);

/* Serialize VALUE as a new string without a newline, and release VALUE.  */
char *sp_serialize_json (json_t *value);

/* Write VALUE to STREAM as one line, and release VALUE.  */
void sp_write_line (FILE *stream, json_t *value);

/* Return TEXT as a JSON string.  If it is not valid UTF-8, each non-ASCII byte
   is replaced by `?'.  */
json_t *sp_make_json_string (const char *text);

/* A column of a table: a 4-byte or 8-byte integer member of an array of
   structures.  */
struct sp_column
{
  const char *key;
  size_t offset, size, stride;
};

#define SP_COLUMN(key, type, member)                                          \
  { key, offsetof (type, member), sizeof ((type *)0)->member, sizeof (type) }

/* Store the N_ROWS structures at ROWS in OBJECT.  A column with a null key
   terminates COLUMNS.  */
void sp_put_table (json_t *object, const struct sp_column *columns,
                   const void *rows, int n_rows);

/* Return a new array of the rows in OBJECT, or null if they are malformed.
   There must be *N_ROWS of them; if *N_ROWS is negative, it is set to their
   number.  */
void *sp_get_table (const json_t *object, const struct sp_column *columns,
                    int *n_rows);

/* Store the COUNT STRINGS as an array at KEY in OBJECT.  */
void sp_put_strings (json_t *object, const char *key, char *const *strings,
                     int count);

/* Append copies of the strings in OBJECT's array at KEY to *STRINGS, which has
 *COUNT elements.  Return false if the array is missing or malformed.  */
bool sp_get_strings (const json_t *object, const char *key, char ***strings,
                     int *count);

#endif
