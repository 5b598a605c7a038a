/* The passes that optimize and lower switches according to the profile.  */

#ifndef SP_PLUGIN_GIMPLE_SWITCHES_H
#define SP_PLUGIN_GIMPLE_SWITCHES_H

/* The body of the pass that keeps the cases of a large switch from being
   optimized for size.  Return TODO flags.  */
unsigned keep_switch_cases_hot ();

/* The body of the pass that peels dominant cases and lowers switches.  Return
   TODO flags.  */
unsigned lower_switches ();

/* The gate override of GCC's lowering pass, which lower_switches may already
   have run.  GCC_GATE is the result of the pass's own gate.  */
bool gate_gcc_switch_lowering (bool gcc_gate);

#endif
