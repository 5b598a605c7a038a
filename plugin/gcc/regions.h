/* Duplication and versioning of regions of the current function.  */

#ifndef SP_PLUGIN_GCC_REGIONS_H
#define SP_PLUGIN_GCC_REGIONS_H

#include "plugin/gcc/compat.h"

/* Return unreachable copies of BLOCKS, each at the index of its original, and
   place them after the block AFTER.  A copy belongs to the duplicate of its
   loop or, if there is none, to OUTER.  The copy tables must exist.  */
auto_vec<basic_block> copy_blocks (vec<basic_block> &blocks, class loop *outer,
                                   basic_block after);

/* Copy BLOCKS, which only ENTRY_EDGE enters, with their loops.  Insert TEST on
   that edge.  It must end with a condition, which is true with PROBABILITY and
   then selects the copy.

   Return the new blocks.  The first is empty, and dominates the others.  The
   caller must update the SSA form and the dominators.  */
auto_vec<basic_block> version_region (edge entry_edge,
                                      const vec<basic_block> &blocks,
                                      gimple_seq test,
                                      profile_probability probability);

#endif
