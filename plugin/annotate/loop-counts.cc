/* Keep GCC from pessimizing a loop that the profile shows to be rare.

   GCC hoists no invariant from a block that runs less often than its loop is
   entered, and spills in a block that runs less often than the prologue.  If
   the profile is wrong, a small loop then executes twice the instructions,
   whereas the opposite error costs a few for each entry.  So the counts of
   small loops are raised for the duration of those passes.  */

#include "plugin/annotate/loop-counts.h"

#include "plugin/annotate/count-scale.h"
#include "plugin/function-info.h"
#include "plugin/gcc/probability.h"

extern "C"
{
#include "optimize/params.h"
}

/* Whether BB may run, and belongs to a loop of at most MAX_BLOCKS.  */
static bool
in_loop_of_size_p (basic_block bb, int max_blocks)
{
  const class loop *loop = bb->loop_father;

  return loop && loop_outer (loop) && loop->header
         && loop->num_nodes <= (unsigned)max_blocks && may_run_p (bb);
}

static bool
in_small_loop_p (basic_block bb)
{
  return in_loop_of_size_p (bb, sp_params.small_loop_max_blocks);
}

static void
release_loop_structures ()
{
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);
}

static profile_count
get_entry_count (const class loop *loop)
{
  profile_count count = profile_count::zero ();

  for (edge e : loop->header->preds)
    if (!flow_bb_inside_loop_p (loop, e->src))
      count += e->count ();
  return count;
}

/* Return the minimum count of BB, or zero if it has none.  That of a small
   loop is a multiple of its entry count, or of MIN_ENTRY_COUNT if that is
   greater.  In a medium loop, only the header has that minimum, and the other
   blocks keep their ratios to it.  */
static profile_count
get_min_count (basic_block bb, profile_count min_entry_count)
{
  const class loop *loop = bb->loop_father;

  if (!in_loop_of_size_p (bb, sp_params.medium_loop_max_blocks))
    return profile_count::zero ();

  profile_count min_count
      = get_max_count (get_entry_count (loop), min_entry_count)
            .apply_scale (sp_params.small_loop_min_frequency, 1);
  if (in_small_loop_p (bb))
    return min_count;
  return min_entry_count.nonzero_p () && loop->header->count.nonzero_p ()
             ? min_count.apply_probability (
                   bb->count.probability_in (loop->header->count))
             : profile_count::zero ();
}

/* Raise the count of each block to its minimum for MIN_ENTRY_COUNT.  */
static void
raise_loop_counts (profile_count min_entry_count)
{
  basic_block bb;

  if (!has_plugin_counts_p ())
    return;

  auto *changes = new hash_map<basic_block, count_change>;
  get_function_info ().raised_counts = changes;
  FOR_EACH_BB_FN (bb, cfun)
    {
      profile_count min_count = get_min_count (bb, min_entry_count);

      if (bb->count < min_count)
        changes->put (bb, { bb->count, min_count });
    }
  for (auto [block, change] : *changes)
    block->count = change.raised;
  update_max_bb_count ();
}

unsigned
raise_counts_for_invariant_motion ()
{
  raise_loop_counts (profile_count::zero ());
  return 0;
}

unsigned
raise_counts_for_register_allocation ()
{
  if (n_basic_blocks_for_fn (cfun) > sp_params.small_loop_max_function_blocks)
    return 0;
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  raise_loop_counts (ENTRY_BLOCK_PTR_FOR_FN (cfun)->count);
  release_loop_structures ();
  return 0;
}

unsigned
restore_loop_counts ()
{
  auto *changes = std::exchange (get_function_info ().raised_counts, nullptr);
  basic_block bb;

  if (!changes)
    return 0;
  FOR_EACH_BB_FN (bb, cfun)
    if (const count_change *change = changes->get (bb))
      if (bb->count == change->raised)
        bb->count = change->original;
  delete changes;
  update_max_bb_count ();
  return 0;
}

/* Where neither successor of an exit test follows it, the less probable one
   takes two jumps.  That must be the exit.  */
unsigned
favor_loop_iteration ()
{
  basic_block bb;

  if (!has_plugin_counts_p ())
    return 0;
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  FOR_EACH_BB_FN (bb, cfun)
    {
      if (!in_small_loop_p (bb) || EDGE_COUNT (bb->succs) != 2
          || !any_condjump_p (BB_END (bb)) || measured_hot_p (bb))
        continue;

      edge stay_edge = EDGE_SUCC (bb, 0), exit_edge = EDGE_SUCC (bb, 1);
      if (loop_exit_edge_p (bb->loop_father, stay_edge))
        std::swap (stay_edge, exit_edge);
      if (loop_exit_edge_p (bb->loop_father, exit_edge)
          && stay_edge->probability.initialized_p ()
          && to_double (stay_edge->probability)
                 < sp_params.small_loop_min_repeat_probability)
        {
          stay_edge->probability = from_double (
              sp_params.small_loop_min_repeat_probability, GUESSED);
          exit_edge->probability = stay_edge->probability.invert ();
          update_br_prob_note (bb);
        }
    }
  release_loop_structures ();
  return 0;
}
