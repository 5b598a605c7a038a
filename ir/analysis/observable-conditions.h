/* Conditions of selects that the program already reveals through its jumps
   and addresses.  A jump on such a condition cannot break constant-time
   code.  */

#ifndef SP_IR_ANALYSIS_OBSERVABLE_CONDITIONS_H
#define SP_IR_ANALYSIS_OBSERVABLE_CONDITIONS_H

#include "ir/graph.h"

/* Whether the condition of the two-way branch that ends the block TEST is
   provably observable, even if that branch is if-converted.  GRAPH must have
   been exported after PRE and before ivopts, and ROLES is from
   sp_find_ifcvt_candidates.  */
bool sp_observable_condition_p (const struct sp_graph *graph,
                                const char *roles, int test);

#endif
