/* If-conversion of a region in GIMPLE.  */

#ifndef SP_PLUGIN_IFCVT_IF_CONVERSION_H
#define SP_PLUGIN_IFCVT_IF_CONVERSION_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "optimize/ifcvt/regions.h"
}

/* Whether REGION of FUNCTION can be compiled without a jump on this
   target, with the same floating-point results and exceptions.
   PRECEDES_CONTRACTION is whether GCC has yet to form fused multiply-adds.  */
bool can_if_convert_p (const exported_function &function,
                       const sp_ifcvt_region &region,
                       bool precedes_contraction = true);

/* If-convert REGION of FUNCTION.  SCRATCH_SLOT is shared by all regions of the
   function, and is initially null.  */
void if_convert_region (const exported_function &function,
                        const sp_ifcvt_region &region, tree &scratch_slot);

/* The TODO flags that a pass must return after if_convert_region.  */
const unsigned if_conversion_todo_flags
    = TODO_cleanup_cfg | TODO_update_ssa_only_virtuals;

#endif
