/* The early stage, which annotates or instruments each function.  */

#ifndef SP_PLUGIN_ANNOTATE_EARLY_STAGE_H
#define SP_PLUGIN_ANNOTATE_EARLY_STAGE_H

#include "plugin/gcc/compat.h"

/* The body of the pass.  */
unsigned run_early_stage ();

#endif
