/* If-conversion of unpredictable branches.  */

#ifndef SP_PLUGIN_IFCVT_UNPREDICTABLE_BRANCHES_H
#define SP_PLUGIN_IFCVT_UNPREDICTABLE_BRANCHES_H

#include "plugin/gcc/compat.h"

/* A pass that if-converts the branches that the early stage has tagged as
   unpredictable.  */
unsigned if_convert_unpredictable_branches ();

/* An earlier pass that does so for those that GCC has made the exit of an
   inner loop; see sp_find_split_loop_region.  */
unsigned if_convert_split_loops ();

#endif
