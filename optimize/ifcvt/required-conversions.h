/* The selects that the plugin must if-convert itself, because GCC may do so
   only without the plugin.  */

#ifndef SP_OPTIMIZE_IFCVT_REQUIRED_CONVERSIONS_H
#define SP_OPTIMIZE_IFCVT_REQUIRED_CONVERSIONS_H

#include "optimize/ifcvt/regions.h"
#include "optimize/loops/hot-regions.h"

struct sp_required_conversions
{
  struct sp_ifcvt_region *regions; /* The caller frees them.  */
  int n_regions;
};

/* Return those selects of GRAPH that must be converted before PROMOTED becomes
   a superblock loop or, if that is null, before expansion.  */
struct sp_required_conversions
sp_find_required_conversions (const struct sp_graph *graph,
                              const struct sp_hot_region *promoted);

#endif
