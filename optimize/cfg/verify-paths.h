/* Checks shared by the verifiers of plans that duplicate blocks along a path.
   Each returns true, or describes the first violation in ERROR.  */

#ifndef SP_OPTIMIZE_CFG_VERIFY_PATHS_H
#define SP_OPTIMIZE_CFG_VERIFY_PATHS_H

#include "ir/graph.h"
#include "support/error.h"

/* N_BLOCKS blocks to duplicate, starting at the destination of FIRST_EDGE.  */
struct sp_copied_path
{
  int first_edge, n_blocks;
  int size; /* Of all the blocks.  */
};

/* Verify that NEXT_EDGE maps each block to SP_NONE or to one of its normal
   successor edges.  */
bool sp_verify_next_edges (const struct sp_cfg *cfg, const int *next_edge,
                           struct sp_error *error);

/* Verify that PATH follows NEXT_EDGE through blocks that can be duplicated,
   and that its size is correct.  Set *LAST_BLOCK to its last block.  */
bool sp_verify_copied_path (const struct sp_graph *graph, const int *next_edge,
                            struct sp_copied_path path, int *last_block,
                            struct sp_error *error);

/* Verify that SIZE does not exceed BUDGET.  */
bool sp_verify_budget (long size, long budget, struct sp_error *error);

#endif
