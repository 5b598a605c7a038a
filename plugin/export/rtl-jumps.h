/* Export of the current function's RTL as a graph without statements, which
   records the blocks that can be duplicated and the edges that can be
   redirected.

   Blocks are in layout order, so an edge to the next block is a fallthru.  A
   table jump or a computed jump has case edges.  Any other edge that cannot be
   redirected is abnormal.  */

#ifndef SP_PLUGIN_EXPORT_RTL_JUMPS_H
#define SP_PLUGIN_EXPORT_RTL_JUMPS_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

/* Return true if INSN is an asm statement.  */
bool asm_p (const rtx_insn *insn);

/* Return true if INSN is a table jump or a computed jump.  */
bool indirect_jump_p (const rtx_insn *insn);

/* Fill the graph of FUNCTION, whose blocks are numbered, from its RTL.  */
void export_jumps (exported_function &function);

#endif
