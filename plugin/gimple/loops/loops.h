/* The pass that directs GCC's vectorizer and complete unrolling.  */

#ifndef SP_PLUGIN_GIMPLE_LOOPS_LOOPS_H
#define SP_PLUGIN_GIMPLE_LOOPS_LOOPS_H

#include "plugin/gcc/compat.h"

/* Whether STMT is a floating-point comparison that must raise no exception for
   a NaN, such as `isless'.  GCC's vectorized form raises one.  */
bool quiet_fp_comparison_p (gimple *stmt);

/* The body of the first pass in GCC's loop pipeline, where trip counts can be
   proven.  Return TODO flags.  */
unsigned plan_loop_optimizations ();

#endif
