/* Insertion of the probes that count edges and blocks.  */

#ifndef SP_PLUGIN_INSTRUMENT_FLOW_PROBES_H
#define SP_PLUGIN_INSTRUMENT_FLOW_PROBES_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "instrument/probes.h"
}

/* Insert the flow probes in PROBES into FUNCTION, with their counters from the
   address COUNTERS on.  ENTRY_EDGE replaces the edge from the entry block.
   The caller commits the insertions on edges.  */
void insert_flow_probes (const exported_function &function,
                         const sp_probes &probes, tree counters,
                         edge entry_edge);

#endif
