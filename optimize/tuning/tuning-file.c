/* Reading and writing tuning files, and looking up a function in one.  An
   entry matches by name, source file and both hashes; among several, the one
   with the most similar source path wins.  */

#include "optimize/tuning/tuning-file.h"

#include "ir/json.h"
#include "support/files.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const struct sp_format tuning_format = { "tuning", 1 };
const struct sp_format sp_unit_description_format = { "unit", 1 };

void
sp_tuning_add (struct sp_tuning *tuning, const struct sp_identity *identity,
               const struct sp_settings *settings)
{
  *SP_APPEND (tuning->entries, tuning->n_entries)
      = (struct sp_tuning_entry){ sp_identity_copy (identity), *settings };
}

void
sp_tuning_free (struct sp_tuning *tuning)
{
  for (int i = 0; i < tuning->n_entries; i++)
    sp_identity_free (&tuning->entries[i].identity);
  free (tuning->entries);
  *tuning = (struct sp_tuning){};
}

static bool
same_name_and_unit_p (const struct sp_identity *a, const struct sp_identity *b)
{
  return strcmp (a->name, b->name) == 0
         && sp_get_unit_similarity (a->unit, b->unit) > 0;
}

bool
sp_symbol_derives_from_p (const char *symbol, const char *name)
{
  size_t length = strlen (name);

  return strncmp (symbol, name, length) == 0
         && (symbol[length] == '\0' || symbol[length] == '.');
}

bool
sp_same_function_p (const struct sp_identity *a, const struct sp_identity *b)
{
  return a->cfg == b->cfg && a->code == b->code && same_name_and_unit_p (a, b);
}

const struct sp_tuning_entry *
sp_tuning_find (const struct sp_tuning *tuning,
                const struct sp_identity *identity, bool *stale)
{
  const struct sp_tuning_entry *best = nullptr;
  int best_similarity = 0;

  *stale = false;
  for (int i = 0; i < tuning->n_entries; i++)
    {
      const struct sp_identity *entry_identity = &tuning->entries[i].identity;

      if (!same_name_and_unit_p (entry_identity, identity))
        continue;

      int similarity
          = sp_get_unit_similarity (entry_identity->unit, identity->unit);
      *stale = true;
      if (sp_same_function_p (entry_identity, identity)
          && similarity > best_similarity)
        {
          best = &tuning->entries[i];
          best_similarity = similarity;
        }
    }
  *stale &= !best;
  return best;
}

json_t *
sp_tuning_entry_to_json (const struct sp_tuning_entry *entry)
{
  json_t *object = sp_identity_to_json (&entry->identity);
  char *text = sp_format_settings (&entry->settings);

  json_object_set_new (object, "settings", json_string (text));
  free (text);
  return object;
}

static bool
read_entry (const json_t *object, sp_tuning_entry_reader *reader,
            void *context, struct sp_error *error)
{
  const char *text = json_string_value (json_object_get (object, "settings"));
  struct sp_tuning_entry entry = {};

  if (!text || !sp_identity_from_json (&entry.identity, object))
    sp_set_error (
        error, "an entry needs the keys name, unit, cfg, code and settings");
  else if (sp_parse_settings (&entry.settings, text, error))
    return reader (entry, object, context, error);
  sp_identity_free (&entry.identity);
  return false;
}

bool
sp_read_tuning_entries (const struct sp_file *file, struct sp_format format,
                        sp_tuning_entry_reader *reader, void *context,
                        struct sp_error *error)
{
  struct sp_line_reader lines = { .file = file };
  json_t *object
      = sp_read_next_line (&lines) ? sp_parse_line (&lines, error) : nullptr;
  bool ok = sp_check_header (object, format, file->path, error);

  json_decref (object);
  while (ok && sp_read_next_line (&lines))
    {
      object = sp_parse_line (&lines, error);
      if (!object)
        return false;

      /* A header may recur, so that files can be concatenated.  */
      if (json_object_get (object, "format"))
        ok = sp_check_header (object, format, file->path, error);
      else if (!read_entry (object, reader, context, error))
        ok = sp_set_error (error, "%s:%ld: %s", file->path, lines.number,
                           error->message);
      json_decref (object);
    }
  return ok;
}

static bool
add_entry (struct sp_tuning_entry entry, const json_t *, void *context,
           struct sp_error *)
{
  struct sp_tuning *tuning = context;

  *SP_APPEND (tuning->entries, tuning->n_entries) = entry;
  return true;
}

static bool
read_file (const struct sp_file *file, void *context, struct sp_error *error)
{
  return sp_read_tuning_entries (file, tuning_format, add_entry, context,
                                 error);
}

bool
sp_read_tuning (struct sp_tuning *tuning, const char *path,
                struct sp_error *error)
{
  return sp_read_file (path, read_file, tuning, error);
}

static int
compare_entries (const void *a, const void *b)
{
  return sp_identity_compare (&((const struct sp_tuning_entry *)a)->identity,
                              &((const struct sp_tuning_entry *)b)->identity);
}

static void
write_entries (FILE *stream, const void *context)
{
  const struct sp_tuning *tuning = context;

  sp_write_line (stream, sp_new_header (tuning_format));
  for (int i = 0; i < tuning->n_entries; i++)
    sp_write_line (stream, sp_tuning_entry_to_json (&tuning->entries[i]));
}

bool
sp_write_tuning (struct sp_tuning *tuning, const char *path,
                 struct sp_error *error)
{
  if (tuning->entries)
    qsort (tuning->entries, tuning->n_entries, sizeof *tuning->entries,
           compare_entries);
  return sp_replace_file (path, write_entries, tuning, error);
}

char *
sp_get_tuning_profile_path (const char *path)
{
  return sp_format ("%s.prof", path);
}
