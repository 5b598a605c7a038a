/* Versioning of small functions by thread.

   A lookup with a stack test costs any thread but the primary one two taken
   jumps, which can exceed the time of a small function.  Such a function
   therefore tests the stack once, on entry.  Other threads jump to a copy of
   its body whose lookups search the cache inline.  In the original, the test
   replaces the lookups before the first call.  The later ones remain, because
   they detect a fork.  */

#include "plugin/instrument/threads/versioning.h"

#include "plugin/gcc/regions.h"
#include "plugin/instrument/threads/lookups.h"

/* The maximum estimated size of a versioned function, with its probes.  */
static const int max_function_size = 40;

/* Return true if STMT must exist only once.  An asm may define a label, or add
   an entry to a table in another section.  */
static bool
unique_stmt_p (gimple *stmt)
{
  if (glabel *label = dyn_cast<glabel *> (stmt))
    return FORCED_LABEL (gimple_label_label (label));
  return nonempty_user_asm_p (stmt);
}

/* Return true if the current function can and should be versioned.  */
static bool
should_version_p ()
{
  bool has_stack_test = false;
  basic_block bb;
  int size = 0;

  FOR_EACH_BB_FN (bb, cfun)
    {
      if (bb_has_abnormal_pred (bb) || bb_has_eh_pred (bb)
          || !can_duplicate_block_p (bb))
        return false;
      for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
           gsi_next (&gsi))
        {
          size += estimate_num_insns (gsi_stmt (gsi), &eni_size_weights);
          if (size > max_function_size || unique_stmt_p (gsi_stmt (gsi)))
            return false;
          has_stack_test |= stack_test_lookup_p (gsi_stmt (gsi));
        }
    }
  return has_stack_test && optimize_function_for_speed_p (cfun);
}

/* Return statements that end with a condition, which is true unless the stack
   is known to be that of the primary thread.  */
static gimple_seq
build_version_test ()
{
  gimple_seq stmts = nullptr;
  tree is_other_stack = build_stack_test (&stmts);

  gimple_seq_add_stmt (&stmts, gimple_build_cond (NE_EXPR, is_other_stack,
                                                  boolean_false_node, nullptr,
                                                  nullptr));
  return stmts;
}

/* Give the lookups in the extended basic block that starts with START, up to
   the first kill on each path, their result for the primary thread.  */
static void
fold_entry_lookups (basic_block start)
{
  auto_vec<basic_block> worklist;

  worklist.safe_push (start);
  while (!worklist.is_empty ())
    {
      basic_block bb = worklist.pop ();
      gimple_stmt_iterator gsi = gsi_start_bb (bb);

      for (; !gsi_end_p (gsi) && !kills_lookup_p (gsi_stmt (gsi));
           gsi_next (&gsi))
        if (stack_test_lookup_p (gsi_stmt (gsi)))
          fold_lookup (&gsi);
      for (edge e : bb->succs)
        if (gsi_end_p (gsi) && e->dest->index != EXIT_BLOCK
            && single_pred_p (e->dest))
          worklist.safe_push (e->dest);
    }
}

void
version_for_threads ()
{
  auto_vec<basic_block> blocks;
  basic_block bb;

  if (!should_version_p ())
    return;
  FOR_EACH_BB_FN (bb, cfun)
    blocks.safe_push (bb);
  free_dominance_info (CDI_DOMINATORS);

  auto_vec<basic_block> copies = version_region (
      single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)), blocks,
      build_version_test (), profile_probability::unlikely ());
  update_ssa (TODO_update_ssa);
  for (basic_block copy : copies)
    for (gimple_stmt_iterator gsi = gsi_start_bb (copy); !gsi_end_p (gsi);
         gsi_next (&gsi))
      if (stack_test_lookup_p (gsi_stmt (gsi)))
        make_search_inline (&gsi);

  edge to_copy, to_original;
  extract_true_false_edges_from_block (single_pred (copies[0]), &to_copy,
                                       &to_original);
  fold_entry_lookups (to_original->dest);
}
