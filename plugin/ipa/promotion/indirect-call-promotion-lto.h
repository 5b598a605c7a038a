/* Indirect call promotion across translation units, under -flto.  */

#ifndef SP_PLUGIN_IPA_PROMOTION_INDIRECT_CALL_PROMOTION_LTO_H
#define SP_PLUGIN_IPA_PROMOTION_INDIRECT_CALL_PROMOTION_LTO_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "optimize/ipa/indirect-call-promotion.h"
}

/* Whether the LTO link can promote CALL, which is in the current function, to
   a function of another unit.  */
bool link_can_promote_p (gcall *call);

/* Attach a histogram to CALL that makes the link perform PROMOTION.  */
void promote_at_link (gcall *call, const sp_promotion &promotion);

/* The gate and the summary function of a pass that gives each possible target
   its profile ID, and keeps the link from setting a hot threshold.  */
bool gate_lto_promotion ();
void prepare_lto_promotion ();

#endif
