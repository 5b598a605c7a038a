/* Preservation, under instrumentation, of inlining that a link depends on.  */

#ifndef SP_PLUGIN_INSTRUMENT_INLINE_LIMITS_H
#define SP_PLUGIN_INSTRUMENT_INLINE_LIMITS_H

#include "plugin/gcc/compat.h"

/* Exempt the current function from GCC's inlining limits, if the link may
   depend on its being inlined and it is small enough.  Call this before
   inserting its probes, and after calling it for its callees.  */
void exempt_from_inline_limits ();

/* Whether the program may link only if the indirect CALL, through a parameter,
   becomes direct and is inlined.  A probe would keep the target's address.  */
bool may_need_direct_call_p (const gcall *call);

#endif
