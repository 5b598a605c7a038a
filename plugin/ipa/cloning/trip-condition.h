/* The dispatcher's test of a trip count.  */

#ifndef SP_PLUGIN_IPA_CLONING_TRIP_CONDITION_H
#define SP_PLUGIN_IPA_CLONING_TRIP_CONDITION_H

#include "plugin/gcc/compat.h"

/* Return a GENERIC expression in the parameters of the current function that
   is true if its main vector loop is long enough for AVX2.  Return null if the
   planner selects no loop, or the parameters do not determine its trip
   count.  */
tree build_long_call_condition ();

#endif
