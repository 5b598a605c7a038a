/* Protection of asm statements that define a symbol, in instrumented
   functions.  */

#ifndef SP_PLUGIN_INSTRUMENT_ASM_SYMBOLS_H
#define SP_PLUGIN_INSTRUMENT_ASM_SYMBOLS_H

#include "plugin/gcc/compat.h"

/* Return true if the current function has such a statement.  */
bool has_symbol_asm_p ();

/* The gate override for GCC's passes that duplicate blocks.  ENABLED is the
   result of the pass's own gate.  */
bool may_copy_blocks_p (bool enabled);

#endif
