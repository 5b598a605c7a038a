/* The fast path of strcmp, strncmp, strlen, memchr, strchr and strspn.  */

#ifndef SP_PLUGIN_LIBCALLS_SCANS_H
#define SP_PLUGIN_LIBCALLS_SCANS_H

#include "plugin/libcalls/fast-path-builder.h"

extern "C"
{
#include "optimize/libcalls/library-call.h"
}

/* Return the set of bytes in CALL of FUNCTION, which is strchr or strspn, or
   null unless it is a short literal.  */
const char *get_literal_set (const gimple *call, sp_library_function function);

/* Check that the fast path can supply the result of the scan FACTS.  */
sp_failure_reason check_scan (const sp_library_call &facts);

/* Build the scan of PLAN.  UNEQUAL_EDGE is its edge, or null.  */
void build_scan (fast_path_builder &builder, const sp_library_call &plan,
                 edge unequal_edge);

#endif
