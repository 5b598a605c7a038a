/* Functions that rely on not being inlined.  */

#ifndef SP_PLUGIN_IPA_PROMOTION_ISOLATED_CALLEES_H
#define SP_PLUGIN_IPA_PROMOTION_ISOLATED_CALLEES_H

#include "plugin/gcc/compat.h"

/* In a unit for a shared library, record whether the current function is
   independent of its caller.  */
void check_caller_independence ();

/* The functions that are independent of their callers even with the callees
   that the inliner may add to them.  */
class independent_functions
{
public:
  /* Add NODE if it is such a function.  Its callees must be offered first.  */
  void offer (cgraph_node *node);

  bool
  contains_p (cgraph_node *node)
  {
    return nodes.contains (node->ultimate_alias_target ());
  }

private:
  hash_set<cgraph_node *> nodes;
};

#endif
