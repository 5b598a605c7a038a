/* Keep GCC from duplicating an asm that defines a symbol in an instrumented
   function.  Probes change the shape of loops and add branches, so the passes
   that duplicate blocks would duplicate some that they do not without probes.
   Those passes are disabled for such a function.  */

#include "plugin/instrument/asm-symbols.h"

#include "plugin/gcc/asm-statements.h"
#include "plugin/gcc/functions.h"

bool
has_symbol_asm_p ()
{
  return any_stmt_p ([] (gimple *stmt) { return defines_symbol_p (stmt); });
}

bool
may_copy_blocks_p (bool enabled)
{
  /* -fdump-passes evaluates gates on a function without a body.  */
  return enabled && !(cfun && cfun->cfg && has_symbol_asm_p ());
}
