/* The direct calls of an instrumented function, for the profile's call
   graph.  */

#ifndef SP_PLUGIN_INSTRUMENT_CALLEES_H
#define SP_PLUGIN_INSTRUMENT_CALLEES_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "profile/record.h"
}

/* Add to RECORD the direct calls in FUNCTION whose callees may have records
   too.  */
void add_callees (sp_record &record, const exported_function &function);

#endif
