/* Predication of loads and stores through their addresses.  */

#ifndef SP_PLUGIN_IFCVT_ADDRESS_PREDICATION_H
#define SP_PLUGIN_IFCVT_ADDRESS_PREDICATION_H

#include "plugin/gcc/compat.h"

/* Whether STMT accesses memory in a way that is not allowed if its arm is not
   taken.  */
bool needs_predication_p (gimple *stmt);

/* Whether the load or store ACCESS can be rewritten to use a pointer, and the
   scratch slot can stand in for its object.  */
bool can_predicate_p (gimple *access);

/* Return the address of such an ACCESS as a GENERIC expression.  */
tree get_access_address (gimple *access);

/* Return the address of SCRATCH_SLOT, after creating it if it is null.  */
tree get_scratch_slot_address (tree &scratch_slot);

/* Rewrite ACCESS to use ADDRESS, which at run time is either its original
   address or that of SCRATCH_SLOT.  */
void predicate_access (gimple *access, tree address, tree scratch_slot);

#endif
