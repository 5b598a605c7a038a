/* Locations and messages that the transformations share for -fopt-info.  */

#include "plugin/output/remarks.h"

dump_user_location_t
get_function_location ()
{
  return dump_user_location_t::from_function_decl (current_function_decl);
}

dump_user_location_t
get_edge_location (edge e)
{
  for (basic_block bb : { e->dest, e->src })
    for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb);
         !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
      if (gimple_has_location (gsi_stmt (gsi)))
        return gsi_stmt (gsi);
  return get_function_location ();
}
