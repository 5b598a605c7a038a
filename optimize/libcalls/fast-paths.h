/* Choose the library calls of a function that get a fast path.  */

#ifndef SP_OPTIMIZE_LIBCALLS_FAST_PATHS_H
#define SP_OPTIMIZE_LIBCALLS_FAST_PATHS_H

#include "optimize/libcalls/library-call.h"

/* Fill in the plans of the N_CALLS CALLS of GRAPH, within budgets that GROWTH
   scales.  */
void sp_plan_fast_paths (const struct sp_graph *graph,
                         const struct sp_function_profile *profile,
                         struct sp_library_call *calls, int n_calls,
                         int growth);

/* Whether CALL is to get its fast path.  */
static inline bool
sp_fast_path_planned_p (const struct sp_library_call *call)
{
  return call->is_hot && !sp_failed_p (call->failure);
}

#endif
