/* Insertion of the probes that profile the targets of indirect calls.  */

#ifndef SP_PLUGIN_INSTRUMENT_VALUES_INDIRECT_CALLS_H
#define SP_PLUGIN_INSTRUMENT_VALUES_INDIRECT_CALLS_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "instrument/probes.h"
}

/* Insert probes for the indirect calls in FUNCTION and for the symbols by
   which it may be called indirectly, and add them to PROBES.  */
void add_indirect_call_probes (const exported_function &function,
                               sp_probes &probes);

#endif
