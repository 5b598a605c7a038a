/* Basic block placement and hot/cold partitioning.  */

#ifndef SP_PLUGIN_RTL_BLOCK_PLACEMENT_H
#define SP_PLUGIN_RTL_BLOCK_PLACEMENT_H

#include "plugin/gcc/compat.h"

/* A pass after GCC's `bbro' that partitions and reorders the blocks.  */
unsigned place_blocks ();

#endif
