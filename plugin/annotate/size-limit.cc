/* The size limit on functions that get a profile or probes.  It is checked
   once, and the result is kept in function_info, so that all passes agree on
   it however the function changes.  */

#include "plugin/annotate/size-limit.h"

#include "plugin/arguments.h"
#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"

extern "C"
{
#include "optimize/params.h"
}

void
mark_large_functions ()
{
  cgraph_node *node;

  FOR_EACH_DEFINED_FUNCTION (node)
    {
      if (!has_ssa_body_p (node)
          || !(instrumenting_p () || may_optimize_p (node->decl)))
        continue;

      int n_blocks = n_basic_blocks_for_fn (DECL_STRUCT_FUNCTION (node->decl));
      if (n_blocks <= sp_params.max_function_blocks)
        continue;
      get_function_info (node->decl).mark_too_large ();
      if (dump_enabled_p ())
        dump_printf_loc (MSG_MISSED_OPTIMIZATION,
                         dump_user_location_t::from_function_decl (node->decl),
                         "staticprof: %s keeps GCC's own guesses: it has %d "
                         "blocks, and the limit is %d\n",
                         node->name (), n_blocks,
                         sp_params.max_function_blocks);
    }
}
