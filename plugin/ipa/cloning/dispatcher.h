/* The body of a function that has target clones.  */

#ifndef SP_PLUGIN_IPA_CLONING_DISPATCHER_H
#define SP_PLUGIN_IPA_CLONING_DISPATCHER_H

#include "plugin/gcc/compat.h"

/* Replace the body of the current function by a tail call of AVX2_CLONE if the
   processor supports it, and of DEFAULT_CLONE otherwise.  If DEFAULT_CLONE is
   null, call AVX2_CLONE unconditionally.  LONG_CALL_CONDITION is null, or
   an expression in the parameters that AVX2_CLONE needs to be true.  */
void replace_body_with_dispatcher (const cgraph_node *avx2_clone,
                                   const cgraph_node *default_clone,
                                   tree long_call_condition);

#endif
