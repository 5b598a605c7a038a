/* The cost model for if-converting branches that the processor often
   mispredicts.  */

#ifndef SP_OPTIMIZE_IFCVT_UNPREDICTABLE_BRANCHES_H
#define SP_OPTIMIZE_IFCVT_UNPREDICTABLE_BRANCHES_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"

/* Whether, according to PROFILE, the branch that ends BLOCK is hot and is
   mispredicted often enough to be considered for if-conversion.  */
bool sp_unpredictable_branch_p (const struct sp_graph *graph,
                                const struct sp_function_profile *profile,
                                int block);

/* Check whether the branch that ends the block TEST should be if-converted,
   given that it is unpredictable.  If so, it starts an if-conversion region.
   PROFILE has the bounds on the misprediction rates that the tags encode, and
   INPUT_FLAGS is from sp_classify_address_inputs.  */
struct sp_failure_reason
sp_check_unpredictable_branch (const struct sp_graph *graph,
                               const struct sp_function_profile *profile,
                               int test, const char *input_flags);

#endif
