/* Keep GCC from optimizing a block for size because of a low count.

   GCC does so below a threshold for whole-program counts, and below a fraction
   of the entry's count for local ones.  Nested unlikely branches, inlining and
   loop versioning multiply probabilities, so no lower limit on those suffices.
   Whole-program counts are therefore raised to their minimum again, and a
   function with local counts is marked hot until its section is chosen.
   Blocks that GCC knows to be never executed stay cold.  */

#include "plugin/annotate/count-scale.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/arguments.h"
#include "plugin/export/export.h"
#include "plugin/function-info.h"
#include "plugin/gcc/asm-statements.h"
#include "plugin/gcc/functions.h"

extern "C"
{
#include "optimize/annotation/block-counts.h"
#include "optimize/params.h"
#include "predictor/model.h"
}

bool
has_measured_counts_p ()
{
  return ENTRY_BLOCK_PTR_FOR_FN (cfun)->count.initialized_p ()
         && ENTRY_BLOCK_PTR_FOR_FN (cfun)->count.ipa_p ()
         && get_function_info ().get_hotness () > 0 && !flag_profile_use
         && !flag_auto_profile;
}

bool
has_plugin_counts_p ()
{
  return has_measured_counts_p ()
         || (!ENTRY_BLOCK_PTR_FOR_FN (cfun)->count.ipa_p ()
             && (options.model.kind != SP_MODEL_GCC || options.profile_path));
}

bool
measured_hot_p (basic_block bb)
{
  profile_count count = bb->count.ipa ();

  return count.nonzero_p () && count.to_gcov_type () >= SP_HOT_COUNT;
}

bool
may_run_p (basic_block bb)
{
  return bb->count.initialized_p () && !(bb->count == profile_count::zero ());
}

/* Whether the current function has an asm that must not be duplicated, which
   GCC does in hot blocks.  */
static bool
has_asm_label_p ()
{
  return any_stmt_p ([] (gimple *stmt) { return may_define_label_p (stmt); });
}

bool
has_cold_loop_p ()
{
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    if (bb_loop_depth (bb) > 0 && may_run_p (bb) && !maybe_hot_bb_p (cfun, bb))
      return has_plugin_counts_p () && !has_asm_label_p ();
  return false;
}

/* Whether a block that can run repeatedly is cold, or within
   count_scaling_margin of being cold.  Outside loops, that excludes the blocks
   of a function that runs once, and those that end in a noreturn call.  */
static bool
has_cold_block_p (const cgraph_node *node)
{
  bool runs_once = node->frequency == NODE_FREQUENCY_EXECUTED_ONCE;
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    if (may_run_p (bb)
        && (bb_loop_depth (bb) > 0
            || (!runs_once && EDGE_COUNT (bb->succs) > 0))
        && !maybe_hot_count_p (
            cfun, bb->count.apply_scale (1, sp_params.count_scaling_margin)))
      return true;
  return false;
}

/* In a hot function, GCC optimizes no block that may run for size.  */
static void
mark_function_hot (cgraph_node *node)
{
  if (node->frequency == NODE_FREQUENCY_HOT
      || node->frequency == NODE_FREQUENCY_UNLIKELY_EXECUTED
      || !has_cold_block_p (node) || has_asm_label_p ())
    return;

  function_info &info = get_function_info (node->decl);
  info.marked_hot = true;
  info.original_frequency = node->frequency;
  node->frequency = NODE_FREQUENCY_HOT;
}

/* Raise each whole-program count to min_whole_program_count.  */
static void
raise_counts ()
{
  profile_count min_count = profile_count::from_gcov_type (
      (gcov_type)sp_params.min_whole_program_count, ADJUSTED);
  basic_block bb;

  FOR_ALL_BB_FN (bb, cfun)
    if (may_run_p (bb) && !(bb->count.ipa () > min_count))
      bb->count = min_count;
  update_max_bb_count ();
}

/* Whether inlining or cloning has moved nearly all of the current function's
   counts into copies.  The original may still have other callers.  */
static bool
counts_exhausted_p ()
{
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    if (bb->count.ipa ().nonzero_p ()
        && !sp_count_exhausted_p ((double)bb->count.ipa ().to_gcov_type ()))
      return false;
  return true;
}

unsigned
keep_blocks_hot ()
{
  cgraph_node *node = cgraph_node::get (current_function_decl);

  if (has_measured_counts_p () && may_run_p (ENTRY_BLOCK_PTR_FOR_FN (cfun)))
    {
      if (!counts_exhausted_p ())
        {
          raise_counts ();
          return 0;
        }
      write_local_counts (exported_function ());
      node->count = ENTRY_BLOCK_PTR_FOR_FN (cfun)->count;
      profile_status_for_fn (cfun) = PROFILE_GUESSED;
    }
  if (has_plugin_counts_p ())
    mark_function_hot (node);
  return 0;
}

unsigned
restore_node_frequency ()
{
  function_info &info = get_function_info ();

  if (std::exchange (info.marked_hot, false))
    cgraph_node::get (current_function_decl)->frequency
        = info.original_frequency;
  return 0;
}
