/* Restoring what compact records omit, from other records of the same
   functions.  */

#ifndef SP_PROFILE_COMPACT_RESTORE_H
#define SP_PROFILE_COMPACT_RESTORE_H

#include "profile/profile.h"

/* Give each compact record of PROFILE everything but the counts of a record in
   SOURCE for the same code, if one has more.  SOURCE must be sorted, and may
   be PROFILE.  Return true if a record has changed; PROFILE must then be
   sorted again.  */
bool sp_restore_compact_records (struct sp_profile *profile,
                                 const struct sp_profile *source);

/* Replace the placeholder CFG of RECORD by a copy of CFG.  */
void sp_replace_placeholder_cfg (struct sp_record *record,
                                 const struct sp_cfg *cfg);

#endif
