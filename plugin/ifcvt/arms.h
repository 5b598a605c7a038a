/* Passes that keep the arms of if-conversion candidates small.  */

#ifndef SP_PLUGIN_IFCVT_ARMS_H
#define SP_PLUGIN_IFCVT_ARMS_H

#include "plugin/gcc/compat.h"

/* Hoist loop invariants out of the candidates that GCC's invariant motion
   would skip as cold.  */
unsigned hoist_invariants_from_arms ();

/* The passes before and after GCC's partial redundancy elimination.  */
unsigned inhibit_pre_insertion ();
unsigned restore_arm_probabilities ();

/* The passes before and after GCC's statement sinking.  */
unsigned inhibit_sinking ();
unsigned restore_arm_profile ();

#endif
