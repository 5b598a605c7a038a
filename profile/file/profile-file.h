/* Reading and writing profile files.  docs/formats.md specifies the
   format.  */

#ifndef SP_PROFILE_FILE_PROFILE_FILE_H
#define SP_PROFILE_FILE_PROFILE_FILE_H

#include "profile/profile.h"
#include "support/json/lines.h"

extern const struct sp_format sp_profile_format;

/* Options for reading a profile.  */
struct sp_read_options
{
  int64_t weight; /* Multiplies the counts.  */

  /* If NAMES is not null, the reader may skip functions that are not among
     these N_NAMES.  They must be sorted as by strcmp.  */
  const char *const *names;
  int n_names;

  /* If NAMES and UNIT are both not null, a function of another unit is read
     only if it is the only one with its name, since it may have moved.  */
  const char *unit;

  /* Called for each corrupt line, and each file in a directory, that is
     skipped.  If null, the message is printed to the standard error.  */
  void (*on_corruption) (const char *message);

  /* Null, or the path of a file that the result will replace.  Its corrupt
     lines are saved in a hidden file beside it.  */
  const char *replaced;
};

/* Add the file or directory PATH to PROFILE, with exact counts.  The caller
   must canonicalize PROFILE after the last addition.  */
bool sp_add_profile (struct sp_profile *profile, const char *path,
                     struct sp_read_options options, struct sp_error *error);

/* Call sp_add_profile, sp_profile_canonicalize and sp_profile_prepare.  */
bool sp_read_profile (struct sp_profile *profile, const char *path,
                      struct sp_read_options options, struct sp_error *error);

/* Atomically replace the file PATH by the canonical PROFILE.  */
bool sp_write_profile (const struct sp_profile *profile, const char *path,
                       struct sp_error *error);

/* Likewise, but in the compact form, which has rounded counts and only what a
   compilation reads.  If PATH is a compact profile already, each of its lines
   that is still close to PROFILE's counts is kept.  */
bool sp_write_compact_profile (const struct sp_profile *profile,
                               const char *path, struct sp_error *error);

/* Return the header line of PROFILE.  */
json_t *sp_make_profile_header (const struct sp_profile *profile);

/* Return the line of RECORD in the full form, as a new string.  */
char *sp_serialize_record (const struct sp_record *record);

#endif
