/* Decide, after inlining, how GCC's loop optimizers treat the loops of a
   function: vectorization, peeling and complete unrolling.  */

#ifndef SP_OPTIMIZE_LOOPS_LOOPS_H
#define SP_OPTIMIZE_LOOPS_LOOPS_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"
#include "optimize/loops/recurrences.h"

/* A loop to replace by TRIPS copies of its body.  */
struct sp_unrolling
{
  int header, trips;
};

/* A loop that does not get a transformation.  */
struct sp_rejected_loop
{
  int header;
  struct sp_failure_reason failure;
};

/* A loop whose multiplicative recurrences must stay scalar.  */
struct sp_recurrence_loop
{
  int header;

  /* As from sp_find_scalar_recurrences.  */
  int multiplications[SP_MAX_RECURRENCES], n_multiplications;
};

struct sp_loop_plan
{
  /* The set of GCC's own transformations to enable for the function.  */
  unsigned transformations;

  struct sp_unrolling *unrollings;
  int n_unrollings;

  /* The other hot innermost loops that have a proven trip count.  */
  struct sp_rejected_loop *rejected_unrollings;
  int n_rejected_unrollings;

  /* The loops that keep the original cost model, although the function gets
     the dynamic one.  */
  struct sp_rejected_loop *exemptions;
  int n_exemptions;

  /* Whether some of them must, or constant-time code could get a jump.  */
  bool has_protected_loops;

  struct sp_recurrence_loop *recurrence_loops;
  int n_recurrence_loops;
};

/* Plan for GRAPH, which must have been exported before the loop passes with
   its proven trip counts.  A completely unrolled loop has at most
   MAX_UNROLLED_SIZE instructions.  */
struct sp_loop_plan sp_plan_loops (const struct sp_graph *graph,
                                   const struct sp_function_profile *profile,
                                   int max_unrolled_size);
void sp_loop_plan_free (struct sp_loop_plan *plan);

#endif
