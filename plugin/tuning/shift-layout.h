/* The pass for `shift=SEED', which `staticprof tune' uses to time a build in
   several code layouts.  */

#ifndef SP_PLUGIN_TUNING_SHIFT_LAYOUT_H
#define SP_PLUGIN_TUNING_SHIFT_LAYOUT_H

/* The gate and body of the pass that emits padding before the current function
   if it is the first in its section.  */
bool gate_shift_function ();
unsigned shift_function ();

#endif
