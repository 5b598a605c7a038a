/* The GIMPLE that corresponds to an sp_invariant, for both instrumentation and
   versioning.  */

#ifndef SP_PLUGIN_GIMPLE_LOOPS_INVARIANTS_H
#define SP_PLUGIN_GIMPLE_LOOPS_INVARIANTS_H

#include "plugin/export/export.h"
#include "plugin/gcc/compat.h"

extern "C"
{
#include "optimize/loops/invariants.h"
}

tree get_invariant_ssa_name (const exported_function &function,
                             const sp_invariant &invariant);

/* Return the edge that enters REGION of FUNCTION, or null if GCC has no loop
   with that header.  */
edge get_region_entry_edge (const exported_function &function, int region);

/* If INVARIANT is defined by a load in the header of its loop, return that
   load; otherwise null.  */
gimple *get_header_load (const exported_function &function,
                         const sp_invariant &invariant);

/* Whether LOAD, a result of get_header_load, can be executed in the preheader.
   This does not check whether the loop clobbers its memory.  */
bool hoistable_load_p (gimple *load);

#endif
