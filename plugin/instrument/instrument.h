/* The entry points of instrumentation, for the passes that run it.  */

#ifndef SP_PLUGIN_INSTRUMENT_INSTRUMENT_H
#define SP_PLUGIN_INSTRUMENT_INSTRUMENT_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "ir/function-profile.h"
}

/* Return true if the runtime supports the target.  */
bool can_instrument_p ();

/* Insert the probes of FUNCTION, which must be the current function.  PROFILE
   is its predicted profile.  Except in cycles, callees must be instrumented
   before their callers.  */
void instrument_function (const exported_function &function,
                          const sp_function_profile &profile);

/* Emit the unit's counters, its metadata and the runtime, after the last call
   of instrument_function.  */
void finish_instrumenting ();

#endif
