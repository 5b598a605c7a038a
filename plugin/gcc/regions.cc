/* Duplication of a region, optionally behind a run-time test.  */

#include "plugin/gcc/regions.h"

/* Duplicate the structures of the loops in BLOCKS, as subloops of OUTER, which
   contains them all.  copy_bbs then adds the blocks.  */
static void
duplicate_loops (const vec<basic_block> &blocks, class loop *outer)
{
  for (basic_block bb : blocks)
    if (bb->loop_father->header == bb && loop_outer (bb->loop_father) == outer)
      duplicate_subloops (bb->loop_father,
                          duplicate_loop (bb->loop_father, outer));
}

auto_vec<basic_block>
copy_blocks (vec<basic_block> &blocks, class loop *outer, basic_block after)
{
  auto_vec<basic_block> copies;

  copies.safe_grow (blocks.length ());
  copy_bbs (blocks.address (), blocks.length (), copies.address (), nullptr, 0,
            nullptr, outer, after, false);
  add_phi_args_after_copy (copies.address (), copies.length (), nullptr);
  return copies;
}

auto_vec<basic_block>
version_region (edge entry_edge, const vec<basic_block> &blocks,
                gimple_seq test, profile_probability probability)
{
  basic_block test_bb = split_edge (entry_edge);
  auto_vec<basic_block> originals;

  originals.safe_push (split_edge (single_succ_edge (test_bb)));
  originals.safe_splice (blocks);
  initialize_original_copy_tables ();
  duplicate_loops (blocks, test_bb->loop_father);

  auto_vec<basic_block> copies
      = copy_blocks (originals, test_bb->loop_father, test_bb);
  free_original_copy_tables ();
  for (unsigned i = 0; i < copies.length (); i++)
    {
      copies[i]->count = originals[i]->count.apply_probability (probability);
      originals[i]->count
          = originals[i]->count.apply_probability (probability.invert ());
    }

  gimple_stmt_iterator gsi = gsi_last_bb (test_bb);
  edge to_original = single_succ_edge (test_bb);

  gsi_insert_seq_after (&gsi, test, GSI_NEW_STMT);
  to_original->flags = EDGE_FALSE_VALUE;
  to_original->probability = probability.invert ();
  make_edge (test_bb, copies[0], EDGE_TRUE_VALUE)->probability = probability;
  return copies;
}
