/* Versioning of a binary search by the size of its range.  */

#ifndef SP_PLUGIN_GIMPLE_LOOPS_SEARCH_VERSIONING_H
#define SP_PLUGIN_GIMPLE_LOOPS_SEARCH_VERSIONING_H

#include "plugin/export/export.h"
#include "plugin/gcc/compat.h"

extern "C"
{
#include "optimize/failure-reason.h"
#include "optimize/ifcvt/search-ranges.h"
}

/* Make sure that the loop of RANGE, in FUNCTION, is entered only with a size
   of at most max_size, or return why that is impossible.  The blocks and
   statements of FUNCTION remain valid.  */
sp_failure_reason limit_search_range (const exported_function &function,
                                      const sp_search_range &range);

#endif
