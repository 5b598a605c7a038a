/* The verifier of the plans for library calls.  */

#ifndef SP_OPTIMIZE_LIBCALLS_VERIFY_FAST_PATHS_H
#define SP_OPTIMIZE_LIBCALLS_VERIFY_FAST_PATHS_H

#include "ir/verify.h"
#include "optimize/libcalls/library-call.h"

/* Check that the fast path of CALL, if it is to get one, is safe to apply to
   GRAPH.  */
bool sp_verify_fast_path (const struct sp_graph *graph,
                          const struct sp_library_call *call,
                          struct sp_error *error);

#endif
