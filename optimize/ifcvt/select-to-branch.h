/* Decide which selects with an observable condition become jumps.  */

#ifndef SP_OPTIMIZE_IFCVT_SELECT_TO_BRANCH_H
#define SP_OPTIMIZE_IFCVT_SELECT_TO_BRANCH_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"

/* A hot if-conversion candidate with a single branch.  */
struct sp_select
{
  /* The edge from its test that gets the barrier against if-conversion.  */
  int barrier_edge;

  /* Why it is left to GCC's if-conversion instead.  */
  struct sp_failure_reason failure;
};

struct sp_select_plan
{
  struct sp_select *selects;
  int n_selects;
};

/* Plan for GRAPH, which must have been exported after the loop vectorizer. The
   caller frees SELECTS.  */
struct sp_select_plan
sp_plan_selects (const struct sp_graph *graph,
                 const struct sp_function_profile *profile);

#endif
