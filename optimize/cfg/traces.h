/* Trace selection: partition the blocks of a function into likely paths.  */

#ifndef SP_OPTIMIZE_CFG_TRACES_H
#define SP_OPTIMIZE_CFG_TRACES_H

#include "ir/function-profile.h"
#include "ir/graph.h"

struct sp_traces
{
  /* The first block of each trace, sorted by decreasing maximum block
     frequency.  */
  int *heads;
  int n_traces;

  /* Indexed by block: the edge to the next block of its trace, or SP_NONE.  */
  int *next_edge;
};

/* Return traces that contain each reachable block of GRAPH exactly once.  */
struct sp_traces sp_select_traces (const struct sp_graph *graph,
                                   const struct sp_function_profile *profile);
void sp_traces_free (struct sp_traces *traces);

#endif
