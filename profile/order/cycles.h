/* The functions that recurse through another unit.  No compilation sees such a
   cycle, so the writer of a profile stores its members in the header.  */

#ifndef SP_PROFILE_ORDER_CYCLES_H
#define SP_PROFILE_ORDER_CYCLES_H

#include "ir/identity.h"

#include <jansson.h>

struct sp_profile;

struct sp_cycle_members
{
  int *keys; /* The sp_get_order_key of each, sorted and unique.  */
  int n_keys;
};

/* Return a new set for the canonical PROFILE.  If its records have no call
   graph, as compact ones do not, return a copy of the set that it has.  */
struct sp_cycle_members
sp_find_cycle_members (const struct sp_profile *profile);

/* Whether the function with IDENTITY is one of MEMBERS.  */
bool sp_cycle_member_p (const struct sp_cycle_members *members,
                        const struct sp_identity *identity);

/* Store MEMBERS in HEADER, unless there are none.  */
void sp_put_cycle_members (json_t *header,
                           const struct sp_cycle_members *members);

/* Add those of HEADER to MEMBERS.  Return false if they are malformed.  */
bool sp_merge_cycle_members (struct sp_cycle_members *members,
                             const json_t *header);

#endif
