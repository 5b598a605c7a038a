/* Choose the calls of memcpy, mempcpy and memset to specialize for their most
   common size.  */

#ifndef SP_OPTIMIZE_LIBCALLS_COPY_SIZE_H
#define SP_OPTIMIZE_LIBCALLS_COPY_SIZE_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"

/* Check that a fast path is profitable for SIZE, an element of
   PROFILE->values.  */
struct sp_failure_reason
sp_check_copy_size (const struct sp_graph *graph,
                    const struct sp_function_profile *profile,
                    const struct sp_common_value *size);

#endif
