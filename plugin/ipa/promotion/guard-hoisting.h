/* Hoisting of the guards of direct calls to the entry of a function.  */

#ifndef SP_PLUGIN_IPA_PROMOTION_GUARD_HOISTING_H
#define SP_PLUGIN_IPA_PROMOTION_GUARD_HOISTING_H

#include "plugin/gcc/compat.h"

/* A pass after inlining.  Replace the guards of the current function by one
   test on entry, if that is profitable.  */
unsigned hoist_guards ();

#endif
