/* The choice of the branches that instrumentation observes for branch history
   statistics.  */

#ifndef SP_OPTIMIZE_IFCVT_HISTORY_BRANCHES_H
#define SP_OPTIMIZE_IFCVT_HISTORY_BRANCHES_H

#include "ir/graph.h"

enum sp_history_role
{
  SP_HISTORY_SAMPLED = 1 << 0, /* The block's branch gets statistics.  */
  SP_HISTORY_IN_PATH = 1 << 1  /* Its outcomes enter the path history.  */
};

/* Return a new array with the sp_history_role flags of each block of
   GRAPH.  */
char *sp_find_history_roles (const struct sp_graph *graph);

#endif
