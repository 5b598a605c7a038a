/* The build note, which `staticprof audit' reads.  */

#ifndef SP_PLUGIN_OUTPUT_BUILD_NOTE_H
#define SP_PLUGIN_OUTPUT_BUILD_NOTE_H

#include "plugin/gcc/compat.h"

/* Emit the note of the current unit.  Call this after the early stage.  */
void emit_build_note ();

/* The gate and the body of the pass that emits the note of an LTO link.  */
bool gate_link_build_note ();
unsigned emit_link_build_note ();

#endif
