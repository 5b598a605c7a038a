/* Block hashes, by which stale profile matching recognizes a block after its
   function has changed.  */

#ifndef SP_PROFILE_STALE_BLOCK_HASHES_H
#define SP_PROFILE_STALE_BLOCK_HASHES_H

#include "profile/record.h"

/* Set the `code' and `test' hashes of BLOCKS, which correspond to the blocks
   of GRAPH.  */
void sp_hash_blocks (const struct sp_graph *graph,
                     struct sp_record_block *blocks);

/* Return the hash of BLOCK's condition without its polarity, so that it is
   equal for the inverse condition.  Return 0 if BLOCK has no condition.  */
static inline int
sp_get_condition_hash (const struct sp_record_block *block)
{
  return block->test / 2;
}

#endif
