/* The cost model for if-converting a branch that selects the address of a
   later load, as in a search.  */

#ifndef SP_OPTIMIZE_IFCVT_SEARCHES_H
#define SP_OPTIMIZE_IFCVT_SEARCHES_H

#include "ir/function-profile.h"
#include "optimize/failure-reason.h"
#include "optimize/ifcvt/regions.h"

/* Return a new array of flags, indexed by statement of GRAPH, that say how
   its result is used in its loop.  */
char *sp_classify_address_inputs (const struct sp_graph *graph);

/* Whether REGION selects an index for the next iteration of its loop.
   INPUT_FLAGS is the result of sp_classify_address_inputs.  */
bool sp_search_step_p (const struct sp_graph *graph,
                       const struct sp_ifcvt_region *region,
                       const char *input_flags);

/* Check that no load would wait too long for a value that REGION selects.
   If a search step passes, sp_find_search_range succeeds for its loop, which
   must be versioned by that range.  */
struct sp_failure_reason sp_check_selected_addresses (
    const struct sp_graph *graph, const struct sp_function_profile *profile,
    const struct sp_ifcvt_region *region, const char *input_flags);

#endif
