/* Lazy loading of notes.  Most notes are never shown, so reading only extracts
   each line's key.  A lookup is a binary search, and parses what it finds.  */

#include "report/notes.h"

#include "support/files.h"
#include "support/json/lines.h"
#include "support/memory.h"

#include <error.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct sp_unparsed_note
{
  uint64_t key;
  int serial; /* The order of reading, which makes the sort stable.  */
  int unit;
  char *text;
};

/* Add SOURCES, from the header of the notes file PATH, to NOTES.  Make their
   paths, which are relative to that file, absolute.  */
static void
add_unit (struct sp_notes *notes, json_t *sources, const char *path)
{
  char *absolute_path = realpath (path, nullptr);
  const char *name;
  json_t *source;

  json_object_foreach (sources, name, source)
    {
      const char *relative_path
          = json_string_value (json_object_get (source, "path"));

      if (absolute_path && relative_path)
        json_object_set_new (
            source, "path",
            json_sprintf ("%.*s%s",
                          (int)(basename (absolute_path) - absolute_path),
                          absolute_path, relative_path));
    }
  json_array_append (notes->units, sources ? sources : json_null ());
  json_object_update_missing (notes->sources, sources);
  free (absolute_path);
}

/* Start a new unit of NOTES from the header on READER's current line.  */
static bool
add_header (struct sp_notes *notes, const struct sp_line_reader *reader,
            struct sp_error *failure)
{
  const char *path = reader->file->path;
  json_t *header
      = reader->length > 0 ? sp_parse_line (reader, failure) : nullptr;
  bool ok = sp_check_header (header, sp_notes_format, path, failure);

  if (ok)
    {
      notes->has_superblocks
          |= json_is_true (json_object_get (header, "superblocks"));
      add_unit (notes, json_object_get (header, "sources"), path);
    }
  json_decref (header);
  return ok;
}

/* Add READER's remaining lines to NOTES.  If any is corrupt, report the first
   in FAILURE and return false.  Files may be concatenated, so a line may be
   another header.  */
static bool
add_notes (struct sp_notes *notes, struct sp_line_reader *reader,
           struct sp_error *failure)
{
  struct sp_unparsed_note note;
  struct sp_error ignored;
  bool ok = true;

  while (sp_read_next_line (reader))
    if (sp_read_note_key (reader, &note.key))
      {
        note.serial = notes->n_notes;
        note.unit = (int)json_array_size (notes->units) - 1;
        note.text = sp_format ("%.*s", (int)reader->length, reader->text);
        *SP_APPEND (notes->notes, notes->n_notes) = note;
      }
    else if (!add_header (notes, reader, &ignored) && ok)
      ok = sp_set_error (failure, "%s:%ld: corrupt note", reader->file->path,
                         reader->number);
  return ok;
}

static bool
read_notes_file (const struct sp_file *file, void *notes,
                 struct sp_error *failure)
{
  struct sp_line_reader reader = { .file = file };

  sp_read_next_line (&reader);
  return add_header (notes, &reader, failure)
         && add_notes (notes, &reader, failure);
}

/* Add the notes file of PROFILE, if it exists, to NOTES.  A failure is only a
   warning.  */
static bool
read_profile_notes (const struct sp_file *profile, void *notes,
                    struct sp_error *failure)
{
  char *path = sp_make_notes_path (profile->path);

  if (access (path, F_OK) == 0
      && !sp_read_file (path, read_notes_file, notes, failure))
    error (0, 0, "%s; ignoring it", failure->message);
  free (path);
  return true;
}

static int
compare_notes (const void *first, const void *second)
{
  const struct sp_unparsed_note *a = first, *b = second;
  int order = SP_COMPARE (a->key, b->key);

  return order ? order : SP_COMPARE (a->serial, b->serial);
}

struct sp_notes
sp_read_notes (const char *path)
{
  struct sp_notes notes
      = { .units = json_array (), .sources = json_object () };
  struct sp_error failure;

  if (!sp_read_files (path, read_profile_notes, &notes, &failure))
    error (0, 0, "%s; ignoring its notes", failure.message);
  if (notes.notes)
    qsort (notes.notes, notes.n_notes, sizeof *notes.notes, compare_notes);
  return notes;
}

void
sp_notes_free (struct sp_notes *notes)
{
  for (int i = 0; i < notes->n_notes; i++)
    free (notes->notes[i].text);
  free (notes->notes);
  json_decref (notes->units);
  json_decref (notes->sources);
}

/* Return the first note with KEY, or null.  */
static const struct sp_unparsed_note *
find_first_note (const struct sp_notes *notes, uint64_t key)
{
  int low = 0, high = notes->n_notes;

  while (low < high)
    {
      int middle = low + (high - low) / 2;
      if (notes->notes[middle].key < key)
        low = middle + 1;
      else
        high = middle;
    }
  return low < notes->n_notes && notes->notes[low].key == key
             ? &notes->notes[low]
             : nullptr;
}

/* Return the new object of NOTE without its key; or warn and return null.  */
static json_t *
parse_note (const struct sp_unparsed_note *note)
{
  json_error_t parse_error;
  json_t *object = json_loads (note->text, 0, &parse_error);

  if (!object)
    error (0, 0, "corrupt note %.40s: %s; ignoring it", note->text,
           parse_error.text);
  json_object_del (object, "key");
  return object;
}

json_t *
sp_find_note (const struct sp_notes *notes, uint64_t digest, int subject)
{
  const struct sp_unparsed_note *note
      = find_first_note (notes, sp_make_note_key (digest, subject));

  return note ? parse_note (note) : nullptr;
}

json_t *
sp_find_notes (const struct sp_notes *notes, uint64_t digest, int subject)
{
  uint64_t key = sp_make_note_key (digest, subject);
  json_t *found = json_array (), *seen = json_object ();

  for (const struct sp_unparsed_note *note = find_first_note (notes, key);
       note && note < notes->notes + notes->n_notes && note->key == key;
       note++)
    if (!json_object_get (seen, note->text))
      {
        json_object_set_new (seen, note->text, json_true ());
        json_array_append_new (found, parse_note (note));
      }
  json_decref (seen);
  return found;
}

const json_t *
sp_find_source_note (const struct sp_notes *notes, uint64_t digest,
                     const char *name)
{
  const struct sp_unparsed_note *note
      = find_first_note (notes, sp_make_note_key (digest, SP_NOTE_LINES));

  return json_object_get (
      note ? json_array_get (notes->units, note->unit) : notes->sources, name);
}

bool
sp_get_note_pair (const json_t *array, size_t index,
                  const struct sp_record *record, int pair[2])
{
  for (int j = 0; j < 2; j++)
    {
      json_int_t serial
          = json_integer_value (json_array_get (array, 2 * index + j));
      pair[j] = (int)SP_CLAMP (serial, -1, INT_MAX);
    }
  return pair[0] >= 0 && pair[0] < record->cfg.n_blocks;
}
