/* A direct call that a comparison of addresses guards.  */

#ifndef SP_PLUGIN_IPA_PROMOTION_GUARDED_CALL_H
#define SP_PLUGIN_IPA_PROMOTION_GUARDED_CALL_H

#include "plugin/gcc/compat.h"

/* Return the reason why CALL, in the current function, cannot get a guarded
   copy, or null.  */
const char *check_guardable_call (gcall *call);

/* Whether a call of FNDECL by name behaves differently from one through its
   address, or could cause a diagnostic.  */
bool direct_call_differs_p (tree fndecl);

/* Whether another definition can replace that of NODE at link or load
   time.  */
bool interposable_p (cgraph_node *node);

/* Whether a local alias can refer to the definition of NODE.  */
bool can_have_local_alias_p (cgraph_node *node);

/* Return NODE, or if it is interposable a local alias of its definition.  */
cgraph_node *get_local_symbol (cgraph_node *node);

/* Turn CALL, "callee (x)" in the current function, into

     callee == target ? target (x) : callee (x)

   where the comparison has PROBABILITY, and return the new call of TARGET.
   The caller must update the virtual operands and the call graph.  */
gcall *insert_guarded_call (gcall *call, cgraph_node *target,
                            double probability);

/* Make the guard of DIRECT_CALL also require that SYMBOL resolves to its local
   alias, and otherwise go to the call FALLBACK.  */
void extend_guard (gcall *direct_call, gcall *fallback, cgraph_node *symbol);

#endif
