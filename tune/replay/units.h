/* The translation units of a build, from the descriptions that the plugin
   writes under `units='.  */

#ifndef SP_TUNE_REPLAY_UNITS_H
#define SP_TUNE_REPLAY_UNITS_H

#include "ir/identity.h"
#include "support/error.h"
#include "tune/capture/capture.h"

#include <jansson.h>

struct sp_unit_description
{
  uint64_t key;   /* The hash in the name of its file and marker symbol.  */
  bool optimized; /* True if it is optimized for speed, at -O2 or more.  */
  bool lto;
  json_t *json;
};

struct sp_unit_list
{
  struct sp_unit_description *units;
  int n_units;
};

/* Replace UNITS by the descriptions in DIRECTORY.  */
bool sp_read_unit_list (struct sp_unit_list *units, const char *directory,
                        struct sp_error *error);

void sp_unit_list_free (struct sp_unit_list *units);

/* Return the unit in UNITS that has KEY, or null.  */
const struct sp_unit_description *
sp_find_unit (const struct sp_unit_list *units, uint64_t key);

/* Return element INDEX of the array KEY in UNIT's description, or null.  */
json_t *sp_get_unit_element (const struct sp_unit_description *unit,
                             const char *key, size_t index);

/* Return the string KEY in OBJECT, a part of a description, or "".  */
const char *sp_get_unit_string (const json_t *object, const char *key);

/* Return true if UNITS have this version of the function IDENTITY.  */
bool sp_units_define_function_p (const struct sp_unit_list *units,
                                 const struct sp_identity *identity);

/* Return true if UNIT has code for SYMBOL.  If so, set *CONVENTION, and store
   in *CONVENTION_KNOWN whether a replay can compare its result.  */
bool sp_unit_defines_p (const struct sp_unit_description *unit,
                        const char *symbol,
                        struct sp_calling_convention *convention,
                        bool *convention_known);

/* Set the zeroed IDENTITY to the function in UNIT that SYMBOL derives from.
   Return false if there is none, or UNIT is not optimized.  */
bool sp_find_source_function (const struct sp_unit_description *unit,
                              const char *symbol,
                              struct sp_identity *identity);

#endif
