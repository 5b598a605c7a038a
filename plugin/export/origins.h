/* Export of the data that only the models read.  */

#ifndef SP_PLUGIN_EXPORT_ORIGINS_H
#define SP_PLUGIN_EXPORT_ORIGINS_H

#include "plugin/gcc/compat.h"
#include "plugin/export/call-graph.h"
#include "plugin/export/export.h"
#include "plugin/export/name-table.h"

/* Add to FUNCTION's graph the source constructs that its statements come from,
   and its position in the call graph.  */
void export_origins (exported_function &function, name_table &names);

#endif
