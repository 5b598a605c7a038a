/* Compiling a unit under several tunings at once, for `variants=N'.  */

#ifndef SP_PLUGIN_TUNING_VARIANTS_H
#define SP_PLUGIN_TUNING_VARIANTS_H

/* The gate and body of the pass that forks a process for each variant.  */
bool gate_compile_variants ();
unsigned compile_variants ();

#endif
