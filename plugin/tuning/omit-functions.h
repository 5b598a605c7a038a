/* The pass for `omit=FILE', which `staticprof tune' uses to compile only some
   functions of a unit.  */

#ifndef SP_PLUGIN_TUNING_OMIT_FUNCTIONS_H
#define SP_PLUGIN_TUNING_OMIT_FUNCTIONS_H

/* The gate and body of the pass that discards the current function if FILE
   lists its symbol.  */
bool gate_omit_function ();
unsigned omit_function ();

#endif
