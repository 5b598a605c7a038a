/* Find the arms that must be duplicated before a branch can be
   if-converted.  */

#ifndef SP_OPTIMIZE_CFG_SHARED_ARMS_H
#define SP_OPTIMIZE_CFG_SHARED_ARMS_H

#include "ir/graph.h"

/* If the block TEST ends in a branch whose two paths reconverge after at most
   one small block each, store in EDGES those of its edges whose arm has
   another predecessor, and return their number.  Otherwise return 0.
   IFCVT_ROLES is from sp_find_ifcvt_candidates.  */
int sp_find_shared_arms (const struct sp_graph *graph, const char *ifcvt_roles,
                         int test, int edges[2]);

#endif
