/* Limits on the stack frames of functions that may recurse.  */

#ifndef SP_PLUGIN_IPA_RECURSION_H
#define SP_PLUGIN_IPA_RECURSION_H

#include "plugin/gcc/compat.h"

/* Whether CALL goes to unknown code that may call back into this unit.  */
bool may_call_back_p (cgraph_edge *call);

/* Whether NODE is in a cycle of the call graph, or has both an indirect call
   and its address taken.  ipa_reduced_postorder must have been called.  */
bool in_cycle_p (cgraph_node *node);

/* Whether the frame of NODE may stay on the stack in a recursion, which
   excludes sibling calls.  ipa_reduced_postorder must have been called.  */
bool has_recursive_frame_p (cgraph_node *node);

/* Whether GCC's inliner or the top-down inliner may inline CALL.  */
bool may_be_inlined_p (cgraph_edge *call);

/* Reject each call that satisfies EXTRA_INLINING_P, if inlining it would
   increase the stack usage of a recursion.  */
void limit_recursive_frames (bool extra_inlining_p (cgraph_edge *));

#endif
