/* Graphs that the plugin exported from support/saved-graphs.c and .cc, with
   random profiles, for the property tests of planners.  */

#ifndef SP_TESTSUITE_CFG_UNIT_SAVED_GRAPHS_H
#define SP_TESTSUITE_CFG_UNIT_SAVED_GRAPHS_H

#include "ir/function-profile.h"
#include "ir/graph.h"

/* It may modify PROFILE, which is freed after it returns.  */
typedef void profiled_graph_visitor (const struct sp_graph *graph,
                                     struct sp_function_profile *profile);

/* Call VISIT on each saved graph, with a new profile of random probabilities,
   confidences, misprediction rates and hotness.  The profile has no common
   values and no call targets.  */
void for_each_saved_graph (profiled_graph_visitor *visit);

/* Call VISIT on the result of one call of generate_function.  */
void for_generated_graph (profiled_graph_visitor *visit);

#endif
