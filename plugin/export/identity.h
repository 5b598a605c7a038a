/* The identity under which profiles know a function; see ir/identity.h.  */

#ifndef SP_PLUGIN_EXPORT_IDENTITY_H
#define SP_PLUGIN_EXPORT_IDENTITY_H

#include "plugin/gcc/compat.h"

/* Return the name of FNDECL in profiles, which is its assembler name.  */
const char *get_profile_name (tree fndecl);

/* Return a new string with the unit of FNDECL, which this translation unit
   defines.  It is empty if other units may define FNDECL too.  */
char *get_profile_unit (tree fndecl);

/* Return the key of that unit, as in sp_identity, or 0.  */
uint64_t get_profile_unit_key (tree fndecl);

#endif
