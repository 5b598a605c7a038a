/* An estimate of a function's register pressure.  */

#ifndef SP_IR_ANALYSIS_REGISTER_PRESSURE_H
#define SP_IR_ANALYSIS_REGISTER_PRESSURE_H

#include "ir/graph.h"

/* Return about how many results of statements in GRAPH are live at once.  */
int sp_estimate_register_pressure (const struct sp_graph *graph);

#endif
