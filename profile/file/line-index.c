/* The line index.  A profile file is sorted, so a reader can use binary
   search; but the lines may have been reordered since, and verifying the order
   would read them all.  So each line ends in a link: a hash of the identity on
   the line that was written after it.  If the links are intact from a name
   before the requested one to a name after it, the lines between are all the
   records of that name, wherever the other lines now are.  The byte count in
   the header shows that no line has been added.  Unlike byte offsets, links
   keep diffs small.  A lookup takes O(log n).  */

#include "profile/file/line-index.h"

#include "support/hash.h"
#include "support/memory.h"
#include "support/threads.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The link replaces a line's closing brace.  */
#define LINK_FORMAT ",\"next\":\"%08" PRIx32 "\"}"

enum
{
  LINK_LENGTH = sizeof ",\"next\":\"12345678\"}" - 1,

  /* Fewer lines take well under a millisecond to scan.  */
  MIN_INDEXED_LINES = 1000
};

static const char size_key[] = "bytes";

struct sp_span
sp_make_span (const char *text)
{
  return (struct sp_span){ text, strlen (text) };
}

int
sp_compare_spans (struct sp_span a, struct sp_span b)
{
  int order = memcmp (a.text, b.text, SP_MIN (a.length, b.length));

  return order ? order : SP_COMPARE (a.length, b.length);
}

bool
sp_scan_string (struct sp_span *rest, const char *prefix,
                struct sp_span *string)
{
  size_t prefix_length = strlen (prefix);

  if (rest->length < prefix_length
      || memcmp (rest->text, prefix, prefix_length) != 0)
    return false;

  const char *start = rest->text + prefix_length;
  const char *end = memchr (start, '"', rest->length - prefix_length);
  if (!end || memchr (start, '\\', end - start))
    return false;
  *string = (struct sp_span){ start, end - start };
  *rest = (struct sp_span){ end, rest->length - (end - rest->text) };
  return true;
}

bool
sp_scan_line_key (struct sp_span line, struct sp_line_key *key)
{
  return sp_scan_string (&line, "{\"name\":\"", &key->name)
         && sp_scan_string (&line, "\",\"unit\":\"", &key->unit);
}

/* Return the link to LINE.  At the end of the file, LINE is empty and its link
   is 0.  */
static uint32_t
compute_link (struct sp_span line)
{
  static const char after_identity[] = "\"edges\"";
  const char *end = memmem (line.text, line.length, after_identity,
                            strlen (after_identity));
  uint64_t hash = 0;

  for (const char *c = line.text; end && c < end; c++)
    hash = sp_hash_combine (hash, (unsigned char)*c);
  return (uint32_t)hash;
}

struct link_task
{
  char *const *lines;
  uint32_t *links; /* To each line, and to the end of the file.  */
};

static void
compute_nth_link (int i, void *context)
{
  const struct link_task *task = context;

  task->links[i] = compute_link (sp_make_span (task->lines[i]));
}

/* Return true if a reader would find the N_LINES LINES sorted and distinct.
   LINKS has the link to each.  */
static bool
indexable_p (char *const *lines, const uint32_t *links, int n_lines)
{
  struct sp_line_key key, last = {};

  for (int i = 0; i < n_lines; i++)
    {
      if (!sp_scan_line_key (sp_make_span (lines[i]), &key))
        return false;

      int order = i == 0 ? -1 : sp_compare_spans (last.name, key.name);
      if (order > 0 || (order == 0 && links[i - 1] == links[i]))
        return false;
      last = key;
    }
  return true;
}

static void
write_linked_line (FILE *stream, const char *line, uint32_t link)
{
  fwrite (line, 1, strlen (line) - 1, stream);
  fprintf (stream, LINK_FORMAT "\n", link);
}

static void
write_with_links (FILE *stream, json_t *header, char *const *lines,
                  const uint32_t *links, int n_lines)
{
  size_t size = 0;

  for (int i = 0; i < n_lines; i++)
    size += strlen (lines[i]) + LINK_LENGTH;
  json_object_set_new (header, size_key, json_integer ((json_int_t)size));

  char *first = sp_serialize_json (header);
  write_linked_line (stream, first, links[0]);
  for (int i = 0; i < n_lines; i++)
    write_linked_line (stream, lines[i], links[i + 1]);
  free (first);
}

void
sp_write_indexed_lines (FILE *stream, json_t *header, char *const *lines,
                        int n_lines)
{
  uint32_t *links = SP_NEW (uint32_t, n_lines + 1);

  sp_parallel_for (n_lines, compute_nth_link,
                   &(struct link_task){ lines, links });
  if (n_lines >= MIN_INDEXED_LINES && indexable_p (lines, links, n_lines))
    write_with_links (stream, header, lines, links, n_lines);
  else
    {
      sp_write_line (stream, header);
      for (int i = 0; i < n_lines; i++)
        fprintf (stream, "%s\n", lines[i]);
    }
  free (links);
}

/* Return the line of FILE that contains AT, with its newline.  It is empty at
   the end of the file.  */
static struct sp_span
get_line_at (const struct sp_file *file, const char *at)
{
  const char *limit = file->data + file->size;
  const char *newline = memrchr (file->data, '\n', at - file->data);
  const char *start = newline ? newline + 1 : file->data;
  const char *end = memchr (at, '\n', limit - at);

  return (struct sp_span){ start, (end ? end + 1 : limit) - start };
}

bool
sp_file_indexed_p (const struct sp_file *file)
{
  struct sp_span first = get_line_at (file, file->data);
  json_t *header = json_loadb (first.text, first.length, 0, nullptr);
  json_int_t size = json_integer_value (json_object_get (header, size_key));

  json_decref (header);
  return size > 0 && (size_t)size == file->size - first.length
         && file->data[file->size - 1] == '\n';
}

/* Return true if LINE ends in the link to NEXT.  */
static bool
linked_p (struct sp_span line, struct sp_span next)
{
  char ending[LINK_LENGTH + 2];
  size_t length = snprintf (ending, sizeof ending, LINK_FORMAT "\n",
                            compute_link (next));

  return line.length >= length
         && memcmp (line.text + line.length - length, ending, length) == 0;
}

bool
sp_look_up_lines (const struct sp_file *file, const char *name,
                  struct sp_span *lines)
{
  struct sp_span name_span = sp_make_span (name),
                 previous = get_line_at (file, file->data);
  const char *low = previous.text + previous.length;
  struct sp_line_key key;

  for (const char *high = file->data + file->size; low < high;)
    {
      struct sp_span line = get_line_at (file, low + (high - low) / 2);

      if (!sp_scan_line_key (line, &key))
        return false;
      if (sp_compare_spans (key.name, name_span) >= 0)
        high = line.text;
      else
        {
          previous = line;
          low = line.text + line.length;
        }
    }
  for (;;)
    {
      struct sp_span line
          = get_line_at (file, previous.text + previous.length);
      bool last = line.length == 0;

      if (!linked_p (previous, line)
          || (!last && !sp_scan_line_key (line, &key)))
        return false;
      if (last || sp_compare_spans (key.name, name_span) != 0)
        {
          *lines = (struct sp_span){ low, line.text - low };
          return true;
        }
      previous = line;
    }
}
