/* Warnings in code that an LTO link inlines only because of the plugin.  */

#ifndef SP_PLUGIN_DIAGNOSTICS_LTO_INLINING_H
#define SP_PLUGIN_DIAGNOSTICS_LTO_INLINING_H

#include "plugin/gcc/compat.h"

/* Keep -Werror from promoting the later warnings that are located in it.  */
void demote_errors_in_extra_inlining ();

/* The gates and bodies of the passes that find that code.  */
bool gate_reference_inlining ();
unsigned run_reference_inlining ();
bool gate_extra_inlining ();
unsigned mark_extra_inlining ();

#endif
