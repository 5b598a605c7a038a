/* Record which functions are in a cycle of the call graph after inlining.  The
   late passes cannot compute that: GCC removes the calls of each function that
   it has compiled, and an LTO partition may contain only part of a cycle.  */

#include "plugin/ipa/recursive-functions.h"

#include "plugin/function-info.h"
#include "plugin/ipa/recursion.h"

unsigned
mark_recursive_functions ()
{
  auto_vec<cgraph_node *> order;
  cgraph_node *node;

  order.safe_grow (symtab->cgraph_count + 1);
  ipa_reduced_postorder (order.address (), true, nullptr);
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    {
      cgraph_node *root = node->inlined_to ? node->inlined_to : node;

      /* The indirect calls of an inlined callee are those of ROOT.  */
      if (in_cycle_p (node) || (node->indirect_calls && root->address_taken))
        get_function_info (root->decl).mark_recursive ();
    }
  ipa_free_postorder_info ();
  return 0;
}
