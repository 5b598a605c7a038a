/* Alignment of labels and functions.  */

#ifndef SP_PLUGIN_RTL_ALIGNMENT_H
#define SP_PLUGIN_RTL_ALIGNMENT_H

#include "plugin/gcc/compat.h"

/* A pass after GCC's `alignments'.  Align hot jump targets to fetch lines, and
   remove the alignment of code that is known not to be hot.  */
unsigned set_code_alignment ();

/* The gate override for the x86 pass that aligns every small loop.  ENABLED is
   the result of its own gate.  */
bool gate_align_tight_loops (bool enabled);

#endif
