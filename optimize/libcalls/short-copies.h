/* Plan inline moves for the short sizes of memcpy, mempcpy, memmove and
   memset.  */

#ifndef SP_OPTIMIZE_LIBCALLS_SHORT_COPIES_H
#define SP_OPTIMIZE_LIBCALLS_SHORT_COPIES_H

#include "optimize/libcalls/library-call.h"

/* Set the COPY and SIZE of CALL, or return why it gets no fast path.  */
struct sp_failure_reason
sp_plan_short_copy (const struct sp_library_planner *planner,
                    struct sp_library_call *call);

#endif
