/* Declarations of the runtime's functions, and output of the runtime.  */

#ifndef SP_PLUGIN_INSTRUMENT_RUNTIME_INTERFACE_H
#define SP_PLUGIN_INSTRUMENT_RUNTIME_INTERFACE_H

#include "plugin/gcc/compat.h"

/* Return the declaration, with TYPE, of the runtime's function SYMBOL, which
   is a name from instrument/runtime/symbols.h.  */
tree get_runtime_function (const char *symbol, tree type);

/* Output the runtime, and the constructors that register the unit's DESCRIPTOR
   and COUNTERS with it.  */
void emit_runtime (tree descriptor, tree counters);

#endif
