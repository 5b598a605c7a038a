/* The pass that separates the joins of if-conversion candidates.  */

#ifndef SP_PLUGIN_IFCVT_JOIN_BLOCKS_H
#define SP_PLUGIN_IFCVT_JOIN_BLOCKS_H

#include "plugin/gcc/compat.h"

/* The last pass before expansion.  Give each candidate a join block that no
   other path enters.  */
unsigned separate_join_blocks ();

#endif
