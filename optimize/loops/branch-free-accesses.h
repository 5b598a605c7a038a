/* The accesses of a hot region that may be in branch-free code.  */

#ifndef SP_OPTIMIZE_LOOPS_BRANCH_FREE_ACCESSES_H
#define SP_OPTIMIZE_LOOPS_BRANCH_FREE_ACCESSES_H

#include "optimize/loops/hot-regions.h"
#include "optimize/loops/scalar-promotion.h"

/* Set is_branch_free for each access of MEMORY, which describes REGION of
   GRAPH.  IFCVT_ROLES is as in sp_hot_regions.  */
void sp_find_branch_free_accesses (const struct sp_graph *graph,
                                   const char *ifcvt_roles,
                                   const struct sp_hot_region *region,
                                   struct sp_region_memory *memory);

#endif
