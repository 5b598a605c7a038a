/* Decoding of superblock notes.  A note has the superblock's `steps': pairs of
   a block of the function, and whether it was copied.  */

#include "report/superblocks.h"

#include "report/notes.h"
#include "report/symbol-names.h"

#include <stdlib.h>

/* Return a new description of the superblock in NOTE, without the blocks that
   RECORD lacks; or null if NOTE is malformed.  */
static json_t *
decode_superblock (json_t *note, const struct sp_record *record)
{
  const char *kind, *symbol;
  int size, pair[2], last = SP_NONE;
  json_t *steps;

  if (json_unpack (note, "{s:s, s:s, s:i, s:o}", "kind", &kind, "in", &symbol,
                   "size", &size, "steps", &steps)
      != 0)
    return nullptr;

  json_t *blocks = json_array (), *copied = json_array ();
  for (size_t i = 0; i < json_array_size (steps) / 2; i++)
    if (sp_get_note_pair (steps, i, record, pair))
      {
        if (pair[0] != last)
          json_array_append_new (blocks, json_integer (last = pair[0]));
        if (pair[1])
          json_array_append_new (copied, json_integer (pair[0]));
      }

  char *name = sp_format_display_name (symbol);
  json_t *superblock
      = json_pack ("{s:s, s:s, s:i, s:o, s:o}", "kind", kind, "in", name,
                   "size", size, "blocks", blocks, "copied", copied);
  free (name);
  return superblock;
}

json_t *
sp_get_noted_superblocks (const struct sp_report *report,
                          const struct sp_report_function *function)
{
  json_t *notes
      = sp_find_notes (report->notes, function->digest, SP_NOTE_SUPERBLOCK);
  json_t *superblocks = json_array (), *note;
  size_t i;

  json_array_foreach (notes, i, note)
    json_array_append_new (superblocks,
                           decode_superblock (note, function->record));
  json_decref (notes);
  return superblocks;
}
