/* The pass before GCC's inliner, which inlines hot calls and rejects
   others.  */

#ifndef SP_PLUGIN_IPA_INLINING_H
#define SP_PLUGIN_IPA_INLINING_H

#include "plugin/gcc/compat.h"

/* Whether the program may link only if CALLEE is inlined, as it is at -O2.  A
   C inline function may have no out-of-line definition, and a function that
   uses __builtin_constant_p may require constant arguments.  */
bool may_need_inlining_p (cgraph_node *callee);

/* The gate, the summary function and the body of the pass.  */
bool gate_inliner ();
void amend_inline_summaries ();
unsigned prepare_inlining ();

#endif
