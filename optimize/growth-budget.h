/* Limits on code growth, which scale with the plugin argument growth=.  */

#ifndef SP_OPTIMIZE_GROWTH_BUDGET_H
#define SP_OPTIMIZE_GROWTH_BUDGET_H

#include "ir/graph.h"

/* Return the size of GRAPH in estimated instructions.  */
long sp_get_function_size (const struct sp_graph *graph);

/* Return GROWTH percent of the sum of GRAPH's size and ALLOWANCE.  */
long sp_get_growth_budget (const struct sp_graph *graph, int allowance,
                           int growth);

/* Return how many instructions may be duplicated under growth=GROWTH.  GAIN is
   the number of executed instructions that this saves, divided by the hot
   threshold.  */
double sp_get_size_limit_for_gain (double gain, int growth);

#endif
