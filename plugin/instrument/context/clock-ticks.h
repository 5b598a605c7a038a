/* Insertion of the ticks of a function's logical clock into its loops.  */

#ifndef SP_PLUGIN_INSTRUMENT_CONTEXT_CLOCK_TICKS_H
#define SP_PLUGIN_INSTRUMENT_CONTEXT_CLOCK_TICKS_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "instrument/probes.h"
}

/* Make the loops of FUNCTION, which has PROBES, tick the sp_clock at the
   address CLOCK.  Do nothing unless FUNCTION tracks its context.  This splits
   blocks.  */
void insert_loop_ticks (const exported_function &function,
                        const sp_probes &probes, tree clock);

#endif
