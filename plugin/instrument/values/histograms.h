/* Insertion of the probes that collect value histograms.  */

#ifndef SP_PLUGIN_INSTRUMENT_VALUES_HISTOGRAMS_H
#define SP_PLUGIN_INSTRUMENT_VALUES_HISTOGRAMS_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "instrument/probes.h"
}

/* Insert into FUNCTION the probes for the lengths of calls that are the
   histograms of PROBES.  */
void insert_length_probes (const exported_function &function,
                           const sp_probes &probes);

/* Insert probes for the invariants of FUNCTION and of its loops, and append
   them to the histograms of PROBES.  */
void add_invariant_probes (const exported_function &function,
                           sp_probes &probes);

#endif
