/* The size limit on functions that get a profile.  */

#ifndef SP_PLUGIN_ANNOTATE_SIZE_LIMIT_H
#define SP_PLUGIN_ANNOTATE_SIZE_LIMIT_H

#include "plugin/gcc/compat.h"

/* Mark the functions with more than max_function_blocks basic blocks.  */
void mark_large_functions ();

#endif
