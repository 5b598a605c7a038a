/* Split a loop with a promoted call in two:

     for (;;) { HEAD; if (pointer != target) break; target (); TAIL; }
     for (;;) { HEAD; pointer (); TAIL; }

   The second is the loop of the source.  It restarts the iteration whose
   comparison failed, so HEAD must have no side effect.  This must
   directly follow the promotion: later, GCC may use the result of the
   comparison to simplify the fallback path.  */

#include "plugin/ipa/promotion/fallback-loops.h"

#include "plugin/gcc/regions.h"

/* Remove the clobbers between the header of its loop and the end of GUARD_BB.
   A restarted iteration would otherwise load from objects whose lifetime has
   ended.  The planner cannot reject such a loop: its graph has no clobbers. */
static void
remove_clobbers_before_guard (basic_block guard_bb)
{
  for (basic_block bb = guard_bb;; bb = single_pred (bb))
    {
      for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);)
        if (gimple *stmt = gsi_stmt (gsi); gimple_clobber_p (stmt))
          {
            unlink_stmt_vdef (stmt);
            gsi_remove (&gsi, true);
            release_defs (stmt);
          }
        else
          gsi_next (&gsi);
      if (bb == guard_bb->loop_father->header)
        return;
    }
}

/* Return the blocks of a new copy of LOOP, each at the index of its original
   in BLOCKS.  The copy is not reachable yet.  */
static auto_vec<basic_block>
copy_loop (class loop *loop, vec<basic_block> &blocks)
{
  initialize_original_copy_tables ();
  duplicate_loop (loop, loop_outer (loop));

  auto_vec<basic_block> copies = copy_blocks (
      blocks, loop_outer (loop), EXIT_BLOCK_PTR_FOR_FN (cfun)->prev_bb);
  free_original_copy_tables ();
  return copies;
}

/* Remove the guard that ends the source of MISS_EDGE, so that control always
   takes that edge.  */
static void
remove_guard (edge miss_edge)
{
  basic_block bb = miss_edge->src;
  gimple_stmt_iterator gsi = gsi_last_bb (bb);

  gsi_remove (&gsi, true);
  remove_edge (EDGE_SUCC (bb, EDGE_SUCC (bb, 0) == miss_edge));
  miss_edge->flags = EDGE_FALLTHRU;
  miss_edge->probability = profile_probability::always ();
  miss_edge->dest->count = bb->count;
}

/* Redirect MISS_EDGE to the header of COPY, a copy of the loop that it leaves,
   with the values that the current iteration started from.  */
static void
restart_iteration (edge miss_edge, class loop *copy)
{
  gphi_iterator from = gsi_start_phis (miss_edge->src->loop_father->header);

  redirect_edge_succ (miss_edge, copy->header);
  for (gphi_iterator to = gsi_start_phis (copy->header); !gsi_end_p (to);
       gsi_next (&from), gsi_next (&to))
    add_phi_arg (to.phi (), gimple_phi_result (from.phi ()), miss_edge,
                 UNKNOWN_LOCATION);
}

/* Keep PRE from reusing a load across edge E.  It would move that load of the
   copy to its latch, where it cannot become an operand of the call.  */
static void
insert_memory_barrier (edge e)
{
  if (tree fence = builtin_decl_explicit (BUILT_IN_ATOMIC_SIGNAL_FENCE))
    gsi_insert_on_edge_immediate (
        e, gimple_build_call (
               fence, 1, build_int_cst (integer_type_node, MEMMODEL_SEQ_CST)));
}

void
create_fallback_loop (gcall *fallback_call)
{
  basic_block fallback_bb = gimple_bb (fallback_call), fallback_copy = nullptr;
  edge miss_edge = single_pred_edge (fallback_bb);
  class loop *loop = fallback_bb->loop_father;
  auto_vec<basic_block> blocks;
  basic_block bb;

  update_ssa (TODO_update_ssa_only_virtuals);
  remove_clobbers_before_guard (miss_edge->src);
  FOR_EACH_BB_FN (bb, cfun)
    if (bb->loop_father == loop)
      blocks.safe_push (bb);

  auto_vec<basic_block> copies = copy_loop (loop, blocks);
  for (unsigned i = 0; i < blocks.length (); i++)
    {
      copies[i]->count
          = blocks[i]->count.apply_probability (miss_edge->probability);
      if (blocks[i] == fallback_bb)
        fallback_copy = copies[i];
    }

  remove_guard (single_pred_edge (fallback_copy));
  restart_iteration (miss_edge, fallback_copy->loop_father);
  insert_memory_barrier (miss_edge);

  /* These are the indirect call of the original and the direct call of the
     copy.  */
  free_dominance_info (CDI_DOMINATORS);
  delete_unreachable_blocks ();
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
  fix_loop_structure (nullptr);
  free_dominance_info (CDI_DOMINATORS);
}
