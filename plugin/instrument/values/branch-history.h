/* Insertion of the probes that collect branch history statistics.  */

#ifndef SP_PLUGIN_INSTRUMENT_VALUES_BRANCH_HISTORY_H
#define SP_PLUGIN_INSTRUMENT_VALUES_BRANCH_HISTORY_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "instrument/probes.h"
}

/* Insert history probes before the branches of FUNCTION's if-conversion
   candidates, and add them to PROBES.  The caller must update the SSA form. */
void add_branch_history_probes (const exported_function &function,
                                sp_probes &probes);

#endif
