/* The machine CFG: the sizes and frequencies of a function's RTL blocks, as
   input to partitioning, block placement and alignment.  */

#ifndef SP_IR_MACHINE_CFG_H
#define SP_IR_MACHINE_CFG_H

#include "ir/cfg.h"

/* The hotness below which code is known not to be hot.  It is well below 1
   because the late stage knows a function's hotness only to the nearest power
   of two.  */
#define SP_NOT_HOT_THRESHOLD (1.0 / 8)

/* The partitions of a function, in layout order.  */
enum sp_partition
{
  SP_PARTITION_MAIN,
  SP_PARTITION_END,
  SP_PARTITION_COLD /* In another section.  */
};

struct sp_machine_block
{
  int size;         /* In bytes.  */
  double frequency; /* Executions per call of the function.  */
  enum sp_partition partition;
  bool pinned; /* Must stay in its section.  */
};

struct sp_machine_cfg
{
  /* Indexed, but not analyzed.  The blocks are in their current layout order.
     There are no entry and exit blocks: execution starts at block 0.  Only
     unconditional, true and false edges can fall through; every other jump is
     a case edge.  */
  struct sp_cfg cfg;
  struct sp_machine_block *blocks;
  double *flow;   /* By edge: executions per call of the function.  */
  double hotness; /* As in sp_function_profile.  */
};

static inline bool
sp_can_fallthru_p (const struct sp_edge *edge)
{
  return edge->kind == SP_EDGE_UNCONDITIONAL || edge->kind == SP_EDGE_TRUE
         || edge->kind == SP_EDGE_FALSE;
}

/* Return true if EDGE falls through in the current order.  */
static inline bool
sp_fallthru_p (const struct sp_edge *edge)
{
  return sp_can_fallthru_p (edge) && edge->dest == edge->src + 1;
}

/* Return true if the hotness of MACHINE is known, and code that executes
   FREQUENCY times per call is well below the hot threshold.  */
bool sp_known_not_hot_p (const struct sp_machine_cfg *machine,
                         double frequency);

/* Return true if such code may also lose the alignment that GCC gives it.
   Code in a function that training did not execute keeps it.  */
bool sp_may_drop_alignment_p (const struct sp_machine_cfg *machine,
                              double frequency);

/* Return the maximum frequency of MACHINE's blocks.  */
double sp_get_max_frequency (const struct sp_machine_cfg *machine);

/* Return a new array of each block's byte offset in the current order,
   followed by the function's size.  */
int *sp_compute_block_offsets (const struct sp_machine_cfg *machine);

void sp_machine_cfg_free (struct sp_machine_cfg *machine);

#endif
