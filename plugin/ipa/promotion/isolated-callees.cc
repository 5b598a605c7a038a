/* Plain GCC never inlines an interposable function, and one that reads its
   return or frame address relies on that.  It may not be inlined behind a
   guard.  */

#include "plugin/ipa/promotion/isolated-callees.h"

#include "plugin/function-info.h"
#include "plugin/gcc/functions.h"
#include "plugin/ipa/recursion.h"

void
check_caller_independence ()
{
  if (flag_shlib && !any_stmt_p (inspects_frame_p))
    get_function_info ().mark_caller_independent ();
}

void
independent_functions::offer (cgraph_node *node)
{
  if (!get_function_info (node->decl).caller_independent_p ())
    return;
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (call->callee->get_availability () > AVAIL_INTERPOSABLE
        && !contains_p (call->callee) && may_be_inlined_p (call))
      return;

  /* Inlining NODE can turn a call through a parameter into a direct one.  */
  for (cgraph_edge *call = node->indirect_calls; call;
       call = call->next_callee)
    if (call->indirect_info->param_index >= 0)
      return;
  nodes.add (node);
}
