/* Estimates of the latency that a conditional move adds, compared with a
   correctly predicted jump.  */

#ifndef SP_OPTIMIZE_IFCVT_LATENCY_H
#define SP_OPTIMIZE_IFCVT_LATENCY_H

#include "ir/function-profile.h"
#include "optimize/ifcvt/regions.h"

/* Return the length in cycles of the critical path from the start of the block
   TEST to its branch.  */
int sp_compute_condition_latency (const struct sp_graph *graph, int test);

/* If the condition of REGION depends on a value that REGION selected in the
   previous iteration of its loop, return the number of cycles that conditional
   moves add to each iteration; otherwise 0.  */
int sp_compute_recurrence_delay (const struct sp_graph *graph,
                                 const struct sp_ifcvt_region *region);

/* Return the highest misprediction rate at which a jump is faster than a
   conditional move that adds DELAY cycles to a recurrence.  */
double sp_get_break_even_miss_rate (int delay);

/* Return an upper bound on the misprediction rate of the branch in the block
   TEST.  It is 0.5 unless PROFILE has measured its history or its bias.  */
double sp_get_max_miss_rate (const struct sp_graph *graph,
                             const struct sp_function_profile *profile,
                             int test);

#endif
