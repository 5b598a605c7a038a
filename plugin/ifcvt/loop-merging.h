/* Merging of a loop with the inner loop into which its header falls.  */

#ifndef SP_PLUGIN_IFCVT_LOOP_MERGING_H
#define SP_PLUGIN_IFCVT_LOOP_MERGING_H

#include "plugin/gcc/compat.h"

/* The loop header OUTER must be the only entry to an inner loop, whose header
   is its single successor.  Return true if the two loops can be merged.  */
bool can_merge_loops_p (basic_block outer);

/* Redirect the back edges of that inner loop to OUTER.  The caller must clean
   up the CFG, and update the virtual operands.  */
void merge_loops (basic_block outer);

#endif
