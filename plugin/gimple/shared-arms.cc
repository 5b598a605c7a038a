/* Give each unpredictable branch its own copy of the arms that
   optimize/cfg/shared-arms.c finds, so that the next pass can if-convert it.
   This is part of the transformation `branch-free'.  */

#include "plugin/gimple/shared-arms.h"

#include "plugin/export/export.h"
#include "plugin/gating.h"
#include "plugin/ifcvt/tagged-probability.h"

extern "C"
{
#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/cfg/shared-arms.h"
}

static bool
has_branch_with_shared_successor_p ()
{
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    if (tagged_unpredictable_p (bb))
      for (edge e : bb->succs)
        if (!single_pred_p (e->dest) && single_succ_p (e->dest))
          return true;
  return false;
}

/* Redirect E to a copy of its destination, and return true.  Return false if
   earlier copies have left it no other predecessor.  */
static bool
duplicate_arm (edge e)
{
  if (single_pred_p (e->dest) || !consume_transformation_limit ())
    return false;
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS,
                     gsi_stmt (gsi_last_nondebug_bb (e->src)),
                     "staticprof: shared arm of an unpredictable branch "
                     "duplicated\n");
  transform_duplicate (e->src, e->dest);
  return true;
}

unsigned
duplicate_shared_arms ()
{
  if (!transformation_enabled_p (SP_TRANSFORM_IF_CONVERSION)
      || !has_branch_with_shared_successor_p ())
    return 0;

  exported_function function;
  char *roles = sp_find_ifcvt_candidates (&function.graph, SP_AFTER_LOOPS);
  bool changed = false;

  initialize_original_copy_tables ();
  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    if (tagged_unpredictable_p (function.blocks[b]))
      {
        int edges[2];
        int n_edges = sp_find_shared_arms (&function.graph, roles, b, edges);

        for (int i = 0; i < n_edges; i++)
          changed |= duplicate_arm (function.edges[edges[i]]);
      }
  free_original_copy_tables ();
  free (roles);
  if (!changed)
    return 0;

  free_dominance_info (CDI_DOMINATORS);
  loops_state_set (LOOPS_NEED_FIXUP);
  return TODO_cleanup_cfg | TODO_update_ssa;
}
