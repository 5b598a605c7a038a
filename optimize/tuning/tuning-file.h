/* The tuning file, which maps functions to their settings.  docs/tuning.md
   specifies the format.  */

#ifndef SP_OPTIMIZE_TUNING_TUNING_FILE_H
#define SP_OPTIMIZE_TUNING_TUNING_FILE_H

#include "ir/identity.h"
#include "optimize/tuning/settings.h"
#include "support/json/lines.h"

struct sp_tuning_entry
{
  struct sp_identity identity;
  struct sp_settings settings;
};

struct sp_tuning
{
  struct sp_tuning_entry *entries;
  int n_entries;
};

/* Append to TUNING an entry with copies of IDENTITY and SETTINGS.  */
void sp_tuning_add (struct sp_tuning *tuning,
                    const struct sp_identity *identity,
                    const struct sp_settings *settings);
void sp_tuning_free (struct sp_tuning *tuning);

/* Return true if SYMBOL is the function NAME, or a clone or partition of it,
   such as NAME.isra.0 or NAME.cold.  */
bool sp_symbol_derives_from_p (const char *symbol, const char *name);

/* Return true if A and B are the same version of the same function, even if
   they were built in different directories.  */
bool sp_same_function_p (const struct sp_identity *a,
                         const struct sp_identity *b);

/* Return the entry in TUNING for the function IDENTITY, or null.  Set *STALE
   to whether there are only entries for other versions of it.  */
const struct sp_tuning_entry *
sp_tuning_find (const struct sp_tuning *tuning,
                const struct sp_identity *identity, bool *stale);

/* Append the entries in the file PATH to TUNING.  */
bool sp_read_tuning (struct sp_tuning *tuning, const char *path,
                     struct sp_error *error);

/* Sort TUNING, and atomically replace PATH by it.  */
bool sp_write_tuning (struct sp_tuning *tuning, const char *path,
                      struct sp_error *error);

/* Return the new path of the profile that belongs to the tuning file PATH.  */
char *sp_get_tuning_profile_path (const char *path);

/* The format of the unit descriptions that the plugin writes for `staticprof
   tune'.  The name of each file, and of a local marker symbol in the unit, is
   SP_UNIT_PREFIX followed by the unit's key in hexadecimal.  */
extern const struct sp_format sp_unit_description_format;
#define SP_UNIT_PREFIX "staticprof.unit."

/* The rest is shared with result files, whose lines extend tuning entries.  */

json_t *sp_tuning_entry_to_json (const struct sp_tuning_entry *entry);

/* A callback for ENTRY, which was parsed from the line OBJECT.  It takes
   ownership of ENTRY's strings.  */
typedef bool sp_tuning_entry_reader (struct sp_tuning_entry entry,
                                     const json_t *object, void *context,
                                     struct sp_error *error);

/* Check that FILE has FORMAT, and call READER with CONTEXT on each entry.  */
bool sp_read_tuning_entries (const struct sp_file *file,
                             struct sp_format format,
                             sp_tuning_entry_reader *reader, void *context,
                             struct sp_error *error);

#endif
