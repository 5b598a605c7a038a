/* Plan the inline expansion of a constant format of the printf family.  */

#ifndef SP_OPTIMIZE_LIBCALLS_FORMATS_H
#define SP_OPTIMIZE_LIBCALLS_FORMATS_H

#include "optimize/libcalls/library-call.h"

/* Set the OUTPUT and SIZE of CALL, or return why it gets no fast path.  */
struct sp_failure_reason
sp_plan_format (const struct sp_library_planner *planner,
                struct sp_library_call *call);

/* Whether FUNCTION, of the printf family, writes to a stream.  */
static inline bool
sp_stream_output_p (enum sp_library_function function)
{
  return function == SP_LIBRARY_PRINTF || function == SP_LIBRARY_FPRINTF;
}

#endif
