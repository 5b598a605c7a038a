/* Preservation of the symbols that the baseline exports.  */

#ifndef SP_PLUGIN_IPA_EXPORTS_H
#define SP_PLUGIN_IPA_EXPORTS_H

#include "plugin/gcc/compat.h"

/* Whether SYMBOL is a constant that GCC will discard when it redirects calls
   to clones, because only their removed arguments refer to it.  */
bool only_in_removed_arguments_p (symtab_node *symbol);

/* Keep GCC from discarding the COMDAT symbols that the baseline defines or, if
   it is unknown, may define.  */
void keep_exported_symbols ();

/* A pass before GCC's early passes.  If the unit has discardable exports,
   compute the baseline and call keep_exported_symbols.  */
unsigned preserve_baseline_exports ();

#endif
