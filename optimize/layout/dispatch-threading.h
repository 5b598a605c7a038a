/* Planning of dispatch threading: duplicating the indirect jump of an
   interpreter loop into its cases.  */

#ifndef SP_OPTIMIZE_LAYOUT_DISPATCH_THREADING_H
#define SP_OPTIMIZE_LAYOUT_DISPATCH_THREADING_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"

/* A copy of the path from a jump to an indirect jump, which replaces the
   former.  */
struct sp_dispatch_copy
{
  int edge; /* The jump that is replaced.  */

  /* The length and size of the path, from the destination of EDGE up to and
     including the block with the indirect jump.  */
  int n_blocks, size;

  /* The jumps saved per call, divided by SIZE.  */
  double benefit_per_insn;

  struct sp_failure_reason failure;
};

struct sp_dispatch_plan
{
  /* Ordered so that no block is modified before it is copied.  */
  struct sp_dispatch_copy *copies;
  int n_copies;

  /* Indexed by block: the first edge of its path to an indirect jump, or
     SP_NONE.  */
  int *next_edge;
};

/* Return the instructions that a plan for GRAPH may add under GROWTH.  */
long sp_get_dispatch_budget (const struct sp_graph *graph, int growth);

/* Plan for GRAPH, which represents machine code in its final block order,
   within a budget of GROWTH percent.  */
struct sp_dispatch_plan
sp_plan_dispatch (const struct sp_graph *graph,
                  const struct sp_function_profile *profile, int growth);

void sp_dispatch_plan_free (struct sp_dispatch_plan *plan);

#endif
