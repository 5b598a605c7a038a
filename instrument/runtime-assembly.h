/* The runtime as x86-64 assembly text, which the plugin pastes into each
   instrumented unit.  local.mk generates the definitions from runtime/.  */

#ifndef SP_INSTRUMENT_RUNTIME_ASSEMBLY_H
#define SP_INSTRUMENT_RUNTIME_ASSEMBLY_H

extern const char sp_runtime_assembly[];

/* The further parts for instrument=context.  */
extern const char sp_contexts_assembly[], sp_behavior_assembly[];

#endif
