/* Superblock formation by tail duplication.  A superblock is a trace without
   side entrances.  */

#ifndef SP_OPTIMIZE_CFG_SUPERBLOCKS_H
#define SP_OPTIMIZE_CFG_SUPERBLOCKS_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"

/* The blocks to duplicate in order to remove one side entrance.  */
struct sp_superblock_tail
{
  int edge;     /* The trace edge to the block with the side entrance.  */
  int n_blocks; /* From that block along the trace; 0 on failure.  */
  int size;     /* Of those blocks.  */
  struct sp_failure_reason failure;
};

struct sp_superblock_plan
{
  struct sp_superblock_tail *tails; /* In the order of duplication.  */
  int n_tails;
  int *next_edge; /* As in sp_traces.  */
};

/* Plan tail duplication that adds at most GROWTH percent to GRAPH's size.  */
struct sp_superblock_plan
sp_plan_superblocks (const struct sp_graph *graph,
                     const struct sp_function_profile *profile, int growth);
void sp_superblock_plan_free (struct sp_superblock_plan *plan);

#endif
