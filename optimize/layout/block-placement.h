/* Planning of basic block placement.  */

#ifndef SP_OPTIMIZE_LAYOUT_BLOCK_PLACEMENT_H
#define SP_OPTIMIZE_LAYOUT_BLOCK_PLACEMENT_H

#include "ir/machine-cfg.h"
#include "optimize/failure-reason.h"

struct sp_placement_plan
{
  /* All blocks, grouped by partition.  Block 0 stays first.  The caller frees
     the array.  */
  int *order;

  /* Set if the main partition keeps its current order, apart from the
     rotation of loops.  */
  struct sp_failure_reason failure;
  int n_rotated_loops;

  /* The jumps taken per call within the main partition.  */
  double jumps_before, jumps_after;
};

/* Return a new array of the blocks of CODE, stably sorted by partition.  */
int *sp_order_by_partition (const struct sp_machine_cfg *code);

/* Plan the order of the blocks of CODE.  Only the main partition is
   reordered, but loops are rotated in all.  */
struct sp_placement_plan
sp_plan_block_placement (const struct sp_machine_cfg *code);

#endif
