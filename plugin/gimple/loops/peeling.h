/* The passes that direct GCC's loop peeling: the transformation `peel'.  */

#ifndef SP_PLUGIN_GIMPLE_LOOPS_PEELING_H
#define SP_PLUGIN_GIMPLE_LOOPS_PEELING_H

#include "plugin/gcc/compat.h"

/* The body of the pass between the vectorizer and GCC's complete unrolling.
   If GCC peels loops by itself, give it their measured trip counts.  */
unsigned estimate_trips_for_peeling ();

/* The body of the pass after GCC's complete unrolling.  Otherwise, peel the
   very hot loops.  Return TODO flags.  */
unsigned peel_hot_loops ();

#endif
