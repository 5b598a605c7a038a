/* Profitability of target clones (function multiversioning) for AVX2.  */

#ifndef SP_OPTIMIZE_IPA_TARGET_CLONES_H
#define SP_OPTIMIZE_IPA_TARGET_CLONES_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"

/* Check whether GRAPH should get a target clone: whether PROFILE reliably
   shows it to spend its time in loops that are likely to be vectorized, or in
   population counts unless the target HAS_POPCOUNT already, and nothing in it
   is sensitive to the instruction set.  */
struct sp_failure_reason
sp_check_target_clone (const struct sp_graph *graph,
                       const struct sp_function_profile *profile,
                       bool has_popcount);

/* Return the header of the loop whose trip count the dispatcher should test,
   or SP_NONE.  A call in which that loop is much shorter than in PROFILE does
   not amortize the setup of wide vectors.  GRAPH has proven trip counts.  */
int sp_select_dispatch_loop (const struct sp_graph *graph,
                             const struct sp_function_profile *profile);

#endif
