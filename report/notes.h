/* The reader of the notes that `emit=' writes beside a profile.  Notes only
   add detail to a report, so a corrupt one causes a warning and is
   ignored.  */

#ifndef SP_REPORT_NOTES_H
#define SP_REPORT_NOTES_H

#include "profile/notes.h"
#include "profile/record.h"

#include <jansson.h>

struct sp_notes
{
  struct sp_unparsed_note *notes; /* Sorted by key.  */
  int n_notes;

  /* Objects that map the names of source files to their `path' and `digest':
     an array of one for each unit, and their union, where the first wins.  */
  json_t *units;
  json_t *sources;

  bool has_superblocks; /* Some compile reached superblock formation.  */
};

/* Read the notes of the profile or directory at PATH, if there are any.  */
struct sp_notes sp_read_notes (const char *path);
void sp_notes_free (struct sp_notes *notes);

/* Return a new array of the distinct notes on SUBJECT of the record with
   DIGEST.  An inline function has notes from each unit.  */
json_t *sp_find_notes (const struct sp_notes *notes, uint64_t digest,
                       int subject);

/* Return a new reference to the first of those notes, or null.  */
json_t *sp_find_note (const struct sp_notes *notes, uint64_t digest,
                      int subject);

/* Return the object with the `path' and `digest' of the source file that the
   record with DIGEST calls NAME, or null.  */
const json_t *sp_find_source_note (const struct sp_notes *notes,
                                   uint64_t digest, const char *name);

/* Set PAIR to pair number INDEX in ARRAY, a note's flat list of pairs of
   integers.  Return true if its first element is a block of RECORD.  */
bool sp_get_note_pair (const json_t *array, size_t index,
                       const struct sp_record *record, int pair[2]);

#endif
