/* Insertion of the code that tracks the calling context at run time.  */

#ifndef SP_PLUGIN_INSTRUMENT_CONTEXT_CONTEXT_TRACKING_H
#define SP_PLUGIN_INSTRUMENT_CONTEXT_CONTEXT_TRACKING_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "instrument/probes.h"
#include "ir/function-profile.h"
}

/* Make FUNCTION, which has PROFILE, look up its calling context and tick CLOCK
   on entry, and pass the context on to its callees.  Record its ID and its
   call sites in PROBES.  The lookup goes on *ENTRY_EDGE, which is updated to
   the edge that follows it.

   Return the address of the counters for the flow probes in that context.
   DEFAULT_COUNTERS is the address of the context-insensitive ones.  */
tree insert_context_tracking (const exported_function &function,
                              const sp_function_profile &profile,
                              sp_probes &probes, tree clock,
                              tree default_counters, edge *entry_edge);

/* The address of an sp_call_state, and the SSA names of two of its members. */
struct saved_call_state
{
  tree state, site_cache, callee_id;
};

/* Before CALL, load the members that the sp_call_state at STATE has for
   CALL.  */
saved_call_state save_call_state (gcall *call, tree state);

/* Before CALL, at which the call state has been restored as for a return, pass
   SAVED to the callee as a pending sibling call.  */
void prepare_sibling_call (gcall *call, const saved_call_state &saved);

#endif
