/* What the early stage sets up for GCC's inliner: the limits of a function and
   the minimum frequencies of its calls.  */

#ifndef SP_OPTIMIZE_IPA_INLINER_SETUP_H
#define SP_OPTIMIZE_IPA_INLINER_SETUP_H

#include "ir/function-profile.h"
#include "ir/graph.h"

/* Return the set of GCC's own transformations to enable for GRAPH before
   inlining.  KEEPS_CALL_HOTNESS is true if the predicted hotness of each call
   will be available to the inliner.  */
unsigned
sp_select_early_transformations (const struct sp_graph *graph,
                                 const struct sp_function_profile *profile,
                                 bool keeps_call_hotness);

/* Return the minimum frequency that the inliner may see for a call in BLOCK,
   to which GCC's own heuristics give GUESSED_FREQUENCY.  */
double sp_get_min_call_frequency (const struct sp_cfg *cfg, int block,
                                  double guessed_frequency);

#endif
