/* Indirect call promotion in GIMPLE.  */

#ifndef SP_PLUGIN_IPA_PROMOTION_INDIRECT_CALL_PROMOTION_H
#define SP_PLUGIN_IPA_PROMOTION_INDIRECT_CALL_PROMOTION_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "ir/function-profile.h"
}

/* Return the function pointer of the indirect or virtual CALL.  */
tree get_called_pointer (const gcall *call);

/* Whether NODE, which is defined in this unit, may be inlined at a promoted
   call.  */
bool inlinable_target_p (cgraph_node *node);

/* Promote the hot indirect calls of FUNCTION to their most common targets in
   PROFILE.  This changes the CFG.  */
void promote_indirect_calls (const exported_function &function,
                             const sp_function_profile &profile);

/* Keep GCC from speculating on the fallbacks of promoted calls.  This must
   follow the computation of GCC's IPA summaries.  */
void disable_fallback_speculation ();

#endif
