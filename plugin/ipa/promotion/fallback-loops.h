/* The copy of a loop that runs after a promoted call has had another
   target.  */

#ifndef SP_PLUGIN_IPA_PROMOTION_FALLBACK_LOOPS_H
#define SP_PLUGIN_IPA_PROMOTION_FALLBACK_LOOPS_H

#include "plugin/gcc/compat.h"

/* Move FALLBACK_CALL, which gimple_ic has just guarded, to a copy of its loop
   that has no guard.  Every iteration of that loop must execute the guard.
   FALLBACK_CALL itself is deleted.  */
void create_fallback_loop (gcall *fallback_call);

#endif
