/* Replacement of the warnings by those of plain GCC.  */

#ifndef SP_PLUGIN_DIAGNOSTICS_WARNINGS_H
#define SP_PLUGIN_DIAGNOSTICS_WARNINGS_H

#include "plugin/gcc/compat.h"

/* The gate and the body of the pass that forks the reference compilation.  */
bool gate_reference_process ();
unsigned start_reference_process ();

/* The gate override of the analyzer.  */
bool gate_main_analyzer (bool enabled);

#endif
