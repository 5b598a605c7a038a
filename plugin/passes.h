/* Registration of the passes in passes.def.  */

#ifndef SP_PLUGIN_PASSES_H
#define SP_PLUGIN_PASSES_H

#include "plugin/gcc/compat.h"

/* Insert the passes of the current mode into GCC's pass lists.  */
void register_passes ();

#endif
