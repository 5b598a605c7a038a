/* The pass that records which functions are recursive.  */

#ifndef SP_PLUGIN_IPA_RECURSIVE_FUNCTIONS_H
#define SP_PLUGIN_IPA_RECURSIVE_FUNCTIONS_H

#include "plugin/gcc/compat.h"

unsigned mark_recursive_functions ();

#endif
