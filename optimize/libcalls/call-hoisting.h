/* Placement of calls that always return the same value and may be executed
   speculatively, such as those of __ctype_b_loc.  */

#ifndef SP_OPTIMIZE_LIBCALLS_CALL_HOISTING_H
#define SP_OPTIMIZE_LIBCALLS_CALL_HOISTING_H

#include "ir/function-profile.h"
#include "ir/graph.h"

/* N_USES has, by block of GRAPH, the number of calls that need the value.
   Return a new array with, by block, the dominator at whose start one call
   should replace them, or SP_NONE if they should stay.  */
int *sp_plan_call_hoisting (const struct sp_graph *graph,
                            const struct sp_function_profile *profile,
                            const int *n_uses);

#endif
