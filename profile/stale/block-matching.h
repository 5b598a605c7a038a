/* Block matching between two versions of a function.  */

#ifndef SP_PROFILE_STALE_BLOCK_MATCHING_H
#define SP_PROFILE_STALE_BLOCK_MATCHING_H

#include "profile/record.h"

/* Return a new array that maps each block of CURRENT to its matching block of
   OLD, or to SP_NONE.  The mapping is injective.  Both records must have block
   hashes and be analyzed.  */
int *sp_match_blocks (const struct sp_record *current,
                      const struct sp_record *old);

/* If the source of CURRENT's edge E and OLD's block OLD_BLOCK are branches on
   the same condition or its inverse, return the successor edge of OLD_BLOCK
   that is taken whenever E is.  Otherwise return SP_NONE.  */
int sp_find_matching_edge (const struct sp_record *current, int e,
                           const struct sp_record *old, int old_block);

#endif
