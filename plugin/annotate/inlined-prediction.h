/* Prediction and instrumentation after inlining.  */

#ifndef SP_PLUGIN_ANNOTATE_INLINED_PREDICTION_H
#define SP_PLUGIN_ANNOTATE_INLINED_PREDICTION_H

#include "plugin/gcc/compat.h"

/* The body of the pass that refines predictions after inlining.  */
unsigned refine_predictions ();

/* The body of the pass that follows the inliner: propagate the function_info
   of inlined callees to their callers, and insert the probes of
   `instrument=inlined'.  */
unsigned process_inlining_decisions ();

#endif
