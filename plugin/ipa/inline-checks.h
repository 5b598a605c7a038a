/* The conditions under which the plugin may inline a call itself.  */

#ifndef SP_PLUGIN_IPA_INLINE_CHECKS_H
#define SP_PLUGIN_IPA_INLINE_CHECKS_H

#include "plugin/gcc/compat.h"

/* Whether CALL can be inlined, given that GCC has inlined its callee into the
   same function or that compatible_callee_p holds.  Recursive inlining is
   excluded.  */
bool can_inline_p (cgraph_edge *call);

/* Whether the code of the callee of CALL keeps its meaning under the options
   and attributes of the outermost caller.  */
bool compatible_callee_p (cgraph_edge *call);

/* Whether the user's options and attributes allow inlining CALL although that
   enlarges the code and the stack frame of the caller.  */
bool growth_allowed_p (cgraph_edge *call);

#endif
