/* Conversion of selects with an observable condition to jumps.  */

#ifndef SP_PLUGIN_IFCVT_SELECT_TO_BRANCH_H
#define SP_PLUGIN_IFCVT_SELECT_TO_BRANCH_H

#include "plugin/gcc/compat.h"

/* A pass between the loop vectorizer and unrolling.  */
unsigned convert_selects_to_branches ();

/* The same pass for a function that skips GCC's loop passes.  */
unsigned convert_selects_without_loops ();

#endif
