/* Target clones (function multiversioning) for AVX2.  */

#ifndef SP_PLUGIN_IPA_CLONING_TARGET_CLONES_H
#define SP_PLUGIN_IPA_CLONING_TARGET_CLONES_H

#include "plugin/gcc/compat.h"

/* A pass that applies the inliner's decisions to each function that may get a
   target clone.  */
unsigned materialize_clone_candidates ();

/* The pass after it, which creates the clones.  */
unsigned create_target_clones ();

#endif
