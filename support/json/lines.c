/* Line splitting, format headers and column tables for JSON Lines files.  The
   line reader tolerates what editors and concatenation introduce: CRLF, blank
   lines, byte-order marks and missing final newlines.  */

#include "support/json/lines.h"

#include "support/json/arena.h"
#include "support/memory.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static const char format_prefix[] = "staticprof-";

/* Return the first byte from START to END that is neither white space nor part
   of a byte-order mark, or END.  */
static const char *
skip_padding (const char *start, const char *end)
{
  static const char byte_order_mark[] = "\xef\xbb\xbf";
  const ptrdiff_t mark_size = sizeof byte_order_mark - 1;

  for (;;)
    if (start < end && isspace ((unsigned char)*start))
      start++;
    else if (end - start >= mark_size
             && memcmp (start, byte_order_mark, mark_size) == 0)
      start += mark_size;
    else
      return start;
}

/* Return the end of the first object or array on the line from START to END if
   an object follows it, or else END.  Concatenation joins two lines where a
   file lacks its final newline.  The pattern cannot occur inside a string,
   where a quote is escaped.  */
static const char *
find_object_end (const char *start, const char *end)
{
  char closer = start < end && *start == '[' ? ']' : '}';

  for (const char *brace = start;
       (brace = memchr (brace, closer, end - brace));)
    {
      const char *next = skip_padding (++brace, end);

      if (end - next > 2 && next[0] == '{' && next[1] == '"'
          && isalpha ((unsigned char)next[2]))
        return brace;
    }
  return end;
}

bool
sp_read_next_line (struct sp_line_reader *reader)
{
  const struct sp_file *file = reader->file;

  while (reader->offset < file->size)
    {
      const char *start = file->data + reader->offset;
      const char *newline = memchr (start, '\n', file->size - reader->offset);
      const char *end = newline ? newline : file->data + file->size;

      reader->number += reader->offset == 0 || start[-1] == '\n';
      reader->text = skip_padding (start, end);
      reader->length = find_object_end (reader->text, end) - reader->text;
      reader->offset = reader->text + reader->length - file->data
                       + (reader->text + reader->length == end);
      if (reader->length > 0)
        return true;
    }
  return false;
}

json_t *
sp_parse_line (const struct sp_line_reader *reader, struct sp_error *error)
{
  json_error_t parse_error;
  json_t *value = json_loadb (reader->text, reader->length, 0, &parse_error);

  if (!value)
    sp_set_error (error, "%s:%ld: corrupt line: %s", reader->file->path,
                  reader->number, parse_error.text);
  return value;
}

json_t *
sp_new_header (struct sp_format format)
{
  return json_pack ("{s:s+, s:i}", "format", format_prefix, format.name,
                    "version", format.version);
}

bool
sp_header_has_format_p (const json_t *header, struct sp_format format)
{
  const char *name = json_string_value (json_object_get (header, "format"));
  size_t prefix_length = strlen (format_prefix);

  return name && strncmp (name, format_prefix, prefix_length) == 0
         && strcmp (name + prefix_length, format.name) == 0;
}

bool
sp_check_header (const json_t *header, struct sp_format format,
                 const char *path, struct sp_error *error)
{
  json_int_t version
      = json_integer_value (json_object_get (header, "version"));

  if (!sp_header_has_format_p (header, format) || version < 1)
    return sp_set_error (error, "%s is not a staticprof %s file", path,
                         format.name);
  if (version > format.version)
    return sp_set_error (error,
                         "%s has %s format version %lld, but this staticprof "
                         "reads only up to %d: upgrade staticprof",
                         path, format.name, version, format.version);
  return true;
}

char *
sp_serialize_json (json_t *value)
{
  char *line = sp_check_allocation (json_dumps (value, JSON_COMPACT));

  if (sp_json_arena_active_p ())
    return sp_copy_string (line);
  json_decref (value);
  return line;
}

void
sp_write_line (FILE *stream, json_t *value)
{
  char *line = sp_serialize_json (value);

  fprintf (stream, "%s\n", line);
  free (line);
}

json_t *
sp_make_json_string (const char *text)
{
  json_t *string = json_string (text);

  if (!string)
    {
      char *ascii = sp_copy_string (text);
      for (char *c = ascii; *c; c++)
        if (!isascii (*c))
          *c = '?';
      string = json_string (ascii);
      free (ascii);
    }
  return string;
}

void
sp_put_table (json_t *object, const struct sp_column *columns,
              const void *rows, int n_rows)
{
  for (const struct sp_column *column = columns; column->key; column++)
    {
      json_t *array = json_array ();
      for (int i = 0; i < n_rows; i++)
        {
          const void *member
              = (const char *)rows + i * column->stride + column->offset;
          json_array_append_new (
              array, json_integer (column->size == sizeof (int)
                                       ? *(const int *)member
                                       : *(const int64_t *)member));
        }
      json_object_set_new (object, column->key, array);
    }
}

static bool
get_column (const json_t *array, const struct sp_column *column, char *rows,
            int n_rows)
{
  if (!json_is_array (array) || json_array_size (array) != (size_t)n_rows)
    return false;
  for (int i = 0; i < n_rows; i++)
    {
      const json_t *number = json_array_get (array, i);
      int64_t value = json_integer_value (number);
      void *member = rows + i * column->stride + column->offset;

      if (!json_is_integer (number))
        return false;
      if (column->size == sizeof (int64_t))
        *(int64_t *)member = value;
      else if (__builtin_add_overflow (value, 0, (int *)member))
        return false;
    }
  return true;
}

void *
sp_get_table (const json_t *object, const struct sp_column *columns,
              int *n_rows)
{
  if (*n_rows < 0)
    *n_rows = (int)json_array_size (json_object_get (object, columns->key));

  char *rows = sp_allocate_array (*n_rows, columns->stride);
  for (const struct sp_column *column = columns; column->key; column++)
    if (!get_column (json_object_get (object, column->key), column, rows,
                     *n_rows))
      {
        free (rows);
        return nullptr;
      }
  return rows;
}

void
sp_put_strings (json_t *object, const char *key, char *const *strings,
                int count)
{
  json_t *array = json_array ();

  for (int i = 0; i < count; i++)
    json_array_append_new (array, sp_make_json_string (strings[i]));
  json_object_set_new (object, key, array);
}

bool
sp_get_strings (const json_t *object, const char *key, char ***strings,
                int *count)
{
  const json_t *array = json_object_get (object, key);

  for (size_t i = 0; i < json_array_size (array); i++)
    {
      const char *text = json_string_value (json_array_get (array, i));
      if (!text)
        return false;
      *SP_APPEND (*strings, *count) = sp_copy_string (text);
    }
  return json_is_array (array);
}
