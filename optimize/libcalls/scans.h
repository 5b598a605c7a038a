/* Plan the inline scan of the first bytes for strcmp, strncmp, strlen and
   memchr.  */

#ifndef SP_OPTIMIZE_LIBCALLS_SCANS_H
#define SP_OPTIMIZE_LIBCALLS_SCANS_H

#include "optimize/libcalls/library-call.h"

/* Set the SCAN and SIZE of CALL, or return why it gets no fast path.  */
struct sp_failure_reason
sp_plan_scan (const struct sp_library_planner *planner,
              struct sp_library_call *call);

#endif
