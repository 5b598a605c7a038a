/* The target hooks, language hooks, diagnostic hooks, pass gates and global
   profile data of GCC that the plugin overrides.  */

#ifndef SP_PLUGIN_GCC_HOOKS_H
#define SP_PLUGIN_GCC_HOOKS_H

#include "plugin/gcc/compat.h"
#include "plugin/gcc/diagnostic-context.h"

/* Install the permanent hooks of the current mode, and check that the passes
   whose gates it overrides exist.  */
void install_hooks ();

/* The gate and the body of the pass that activates the gate overrides.  */
bool gate_callback_registration ();
unsigned register_gate_callback ();

/* Execute PASS on the current function with COST_HOOK as targetm.insn_cost,
   and return its TODO flags.  COST_HOOK may call get_target_insn_cost for the
   original cost.  */
unsigned execute_with_insn_cost_hook (opt_pass *pass,
                                      int cost_hook (rtx_insn *, bool));
int get_target_insn_cost (rtx_insn *insn, bool speed);

/* Return the result of the original targetm.noce_conversion_profitable_p.  */
bool target_conversion_profitable_p (rtx_insn *sequence, noce_if_info *info);

/* Make FINISH the only function that lang_hooks.finish calls.  */
void replace_front_end_finish (void finish ());

/* Before a text sink prints a diagnostic, call SELECTOR for the stream that it
   is to use.  This replaces any earlier selector.  Disabled diagnostics never
   reach a sink.  */
void
redirect_text_diagnostics (FILE *selector (const struct diagnostic_fields &));

/* Call OBSERVER on each diagnostic before GCC applies the classification of
   its option.  GCC 11 does not pass the location.  */
void observe_before_classification (void observer (int option,
                                                   location_t location));

/* Make an internal compiler error exit at once, without finalizing the
   diagnostic sinks.  */
void exit_on_internal_error ();

/* Point profile_info at a synthetic summary, without which GCC ignores
   whole-program counts.  */
void install_synthetic_profile_info ();
bool synthetic_profile_info_p ();

#endif
