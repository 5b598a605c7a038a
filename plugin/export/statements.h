/* Export of GIMPLE statements and their operands.  */

#ifndef SP_PLUGIN_EXPORT_STATEMENTS_H
#define SP_PLUGIN_EXPORT_STATEMENTS_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"
#include "plugin/export/name-table.h"

/* The index of the size argument of a call with SP_STMT_VARIABLE_SIZE.  */
enum
{
  SIZE_ARGUMENT = 2
};

/* Add the statements of FUNCTION, whose edges are exported, to its graph.  */
void export_statements (exported_function &function, name_table &names);

#endif
