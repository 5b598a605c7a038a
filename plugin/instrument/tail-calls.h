/* Preservation of tail calls in instrumented code.  */

#ifndef SP_PLUGIN_INSTRUMENT_TAIL_CALLS_H
#define SP_PLUGIN_INSTRUMENT_TAIL_CALLS_H

#include "plugin/gcc/compat.h"

/* Hoist the probes that follow the current function's `musttail' calls and, if
   WITH_SIBLING_CALLS, its other tail calls.  Return true if the function may
   have changed.  */
bool preserve_tail_calls (bool with_sibling_calls);

/* The gate and the body of the pass staticprof_tail_calls.  */
bool gate_tail_calls ();
unsigned hoist_probes_above_tail_calls ();

#endif
