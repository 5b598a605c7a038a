/* If-conversion regions.  A region is a single-entry, single-exit subgraph
   (a hammock) that starts with a branch, and whose other blocks could all be
   executed speculatively.  */

#ifndef SP_OPTIMIZE_IFCVT_REGIONS_H
#define SP_OPTIMIZE_IFCVT_REGIONS_H

#include "ir/graph.h"

enum
{
  SP_MAX_IFCVT_ARMS = 8
};

struct sp_ifcvt_region
{
  int test; /* The block with the outermost branch.  */
  int join; /* The block at which all paths reconverge.  */

  /* The blocks in between, in topological order: the predecessors of an arm
     are TEST and earlier arms.  */
  int arms[SP_MAX_IFCVT_ARMS], n_arms;

  int n_branches; /* Including that of TEST.  */
  int n_accesses; /* The loads and stores in the arms.  */
  int size;       /* The size of the other statements in the arms.  */

  /* The floating-point operations in the arms that may raise an exception.  */
  int n_float_operations;
};

/* If the block TEST of GRAPH starts a region, fill REGION and return true.  */
bool sp_find_ifcvt_region (const struct sp_graph *graph, int test,
                           struct sp_ifcvt_region *region);

/* Likewise if TEST would start a region after its loop, whose header is the
   join, were merged with the enclosing one.  GCC splits a loop into such a
   nest if one of its back edges leaves a variable unchanged, as in a binary
   search.  */
bool sp_find_split_loop_region (const struct sp_graph *graph, int test,
                                struct sp_ifcvt_region *region);

#endif
