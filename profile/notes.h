/* Notes files, which `emit=' writes beside a profile to explain its
   predictions.  Only the reports read them.  This module has what the writer
   and the reader share; docs/comparing.md specifies the format.  */

#ifndef SP_PROFILE_NOTES_H
#define SP_PROFILE_NOTES_H

#include "profile/record.h"
#include "support/json/lines.h"

extern const struct sp_format sp_notes_format;

/* The subject of a note is one of these values, or the index of another block
   for a note on that block's branch.  */
enum
{
  SP_NOTE_COST = -1,
  SP_NOTE_LINES = SP_ENTRY,
  SP_NOTE_SUPERBLOCK = SP_EXIT
};

enum
{
  SP_NOTE_ODDS_UNIT = 1000 /* The fixed-point denominator of log-odds.  */
};

/* Return a new path for the notes file of the profile at PATH.  */
char *sp_make_notes_path (const char *path);

/* Return a hash of RECORD's identity and edge weights.  It includes the
   weights so that notes on a different prediction do not match.  */
uint64_t sp_hash_record (const struct sp_record *record);

/* Return the key of the note on SUBJECT of the record with RECORD_HASH.  */
uint64_t sp_make_note_key (uint64_t record_hash, int subject);

/* Write the object NOTE with KEY to STREAM as one line, and release NOTE.  */
void sp_write_note (FILE *stream, uint64_t key, json_t *note);

/* If LINE starts with a note's key, set *KEY to it and return true.  The rest
   of the line is not parsed.  */
bool sp_read_note_key (const struct sp_line_reader *line, uint64_t *key);

/* Return a hash of the source FILE that ignores carriage returns.  */
json_int_t sp_hash_source_file (const struct sp_file *file);

/* Return a new path of PATH relative to DIRECTORY.  Both must be canonical, as
   from realpath.  */
char *sp_make_relative_path (const char *path, const char *directory);

#endif
