/* Distribution of a function's counts among its context clones.  */

#ifndef SP_OPTIMIZE_IPA_CLONE_COUNTS_H
#define SP_OPTIMIZE_IPA_CLONE_COUNTS_H

#include "optimize/ipa/call-graph.h"
#include "optimize/ipa/context-clones.h"

/* Give each accepted clone in PLAN a new record with the counts of its
   contexts.  Replace the record of each cloned function in CALL_GRAPH by one
   with the remaining counts and no contexts.  */
void sp_distribute_clone_counts (const struct sp_call_graph *call_graph,
                                 struct sp_clone_plan *plan);

#endif
