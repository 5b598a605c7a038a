/* Keys and paths of notes files.  Each line starts with its key in a fixed
   form, so a reader can index the file without parsing JSON.  */

#include "profile/notes.h"

#include "support/hash.h"
#include "support/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const struct sp_format sp_notes_format = { "notes", 1 };

static const char key_prefix[] = "{\"key\":\"";

enum
{
  KEY_DIGITS = 16
};

char *
sp_make_notes_path (const char *path)
{
  return sp_make_hidden_path (path, "notes");
}

uint64_t
sp_hash_record (const struct sp_record *record)
{
  const struct sp_identity *identity = &record->identity;
  uint64_t hash
      = sp_hash_combine (sp_hash_combine (0, identity->cfg), identity->code);

  hash
      = sp_hash_string (sp_hash_string (hash, identity->name), identity->unit);
  if (identity->unit_key != 0)
    hash = sp_hash_combine (hash, identity->unit_key);
  for (int e = 0; e < record->cfg.n_edges; e++)
    hash = sp_hash_combine (hash, record->edges[e].weight);
  return hash;
}

uint64_t
sp_make_note_key (uint64_t record_hash, int subject)
{
  return sp_hash_combine (record_hash, subject);
}

void
sp_write_note (FILE *stream, uint64_t key, json_t *note)
{
  json_t *line = json_pack ("{s:o}", "key",
                            json_sprintf ("%0*" PRIx64, KEY_DIGITS, key));

  json_object_update_new (line, note);
  sp_write_line (stream, line);
}

bool
sp_read_note_key (const struct sp_line_reader *line, uint64_t *key)
{
  size_t prefix_length = strlen (key_prefix);
  char digits[KEY_DIGITS + 1] = "", *end;

  if (line->length < prefix_length + KEY_DIGITS
      || memcmp (line->text, key_prefix, prefix_length) != 0)
    return false;
  memcpy (digits, line->text + prefix_length, KEY_DIGITS);
  *key = strtoull (digits, &end, 16);
  return end == digits + KEY_DIGITS;
}

json_int_t
sp_hash_source_file (const struct sp_file *file)
{
  uint64_t hash = 0;

  for (size_t i = 0; i < file->size; i++)
    if (file->data[i] != '\r')
      hash = sp_hash_combine (hash, (unsigned char)file->data[i]);
  return (uint32_t)hash;
}

char *
sp_make_relative_path (const char *path, const char *directory)
{
  char *from
      = sp_format ("%s/", strcmp (directory, "/") == 0 ? "" : directory);
  size_t common_length = 0;

  for (size_t i = 0; path[i] && path[i] == from[i]; i++)
    if (path[i] == '/')
      common_length = i + 1;

  char *relative = sp_copy_string (path + common_length);
  for (const char *c = from + common_length; (c = strchr (c, '/')); c++)
    {
      char *longer = sp_format ("../%s", relative);
      free (relative);
      relative = longer;
    }
  free (from);
  return relative;
}
