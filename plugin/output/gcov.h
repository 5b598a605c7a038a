/* Export of the counts that -fprofile-use has read.  */

#ifndef SP_PLUGIN_OUTPUT_GCOV_H
#define SP_PLUGIN_OUTPUT_GCOV_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

/* Emit the counts that -fprofile-use has given FUNCTION.  */
void emit_gcov_counts (const exported_function &function);

/* The gate and the body of the pass that precedes GCC's `profile'.  */
bool gate_save_gcc_guesses ();
unsigned save_gcc_guesses ();

#endif
