/* The range of a binary search, whose initial size tells at run time whether
   its array can be cached.  */

#ifndef SP_OPTIMIZE_IFCVT_SEARCH_RANGES_H
#define SP_OPTIMIZE_IFCVT_SEARCH_RANGES_H

#include "ir/graph.h"

struct sp_search_range
{
  int header; /* Of the search loop.  */

  /* Statement indexes of PHIs of HEADER: the two ends of the range in either
     order, or its length and SP_NONE.  */
  int bounds[2];

  /* The maximum size of a range that is assumed to be cached, in the unit of
     BOUNDS.  */
  int64_t max_size;
};

/* If the loop at HEADER divides a range by a constant, fill RANGE and return
   true.  */
bool sp_find_search_range (const struct sp_graph *graph, int header,
                           struct sp_search_range *range);

#endif
