/* Normalization of the CFG and the loops before a full export, and the cleanup
   of the CFG, the SSA form and the call graph edges afterwards.  */

#include "plugin/annotate/full-export.h"

void
prepare_full_export ()
{
  /* Callees that were found to be pure or noreturn since the function's last
     pass change its CFG.  */
  if (execute_fixup_cfg () & TODO_cleanup_cfg)
    cleanup_tree_cfg ();
  update_ssa (TODO_update_ssa);
  loop_optimizer_init (LOOPS_NORMAL);
}

void
finish_full_export ()
{
  loop_optimizer_finalize ();
  cleanup_tree_cfg ();
  update_ssa (TODO_update_ssa);
  free_dominance_info (CDI_DOMINATORS);
  cgraph_edge::rebuild_edges ();
}
