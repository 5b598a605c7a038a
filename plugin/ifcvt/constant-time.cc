/* Keep branch-free code branch-free, as constant-time code requires.

   Whether GCC if-converts a branch depends on its probability, on the size of
   its arms, and on whether its blocks are optimized for speed.  Tagged
   probabilities hide the plugin's effect on the first, and arms.cc limits its
   effect on the second.  This file compensates for the third, and makes sure
   that GCC's if-conversion runs before other passes can prevent it.  */

#include "plugin/ifcvt/constant-time.h"

#include "plugin/annotate/count-scale.h"
#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/gcc/hooks.h"
#include "plugin/ifcvt/if-conversion.h"
#include "plugin/ifcvt/tagged-probability.h"

extern "C"
{
#include "optimize/ifcvt/required-conversions.h"
#include "optimize/params.h"
}

/* Whether the baseline assumes that NODE, the current function, runs only
   once, and so optimizes all its conditional code for size.  */
static bool
assumed_to_run_once_p (const cgraph_node *node)
{
  /* A target clone has neither the name nor the flags of its origin.  */
  tree fndecl = DECL_ORIGIN (current_function_decl);

  return node->frequency == NODE_FREQUENCY_EXECUTED_ONCE
         || (DECL_NAME (fndecl) && MAIN_NAME_P (DECL_NAME (fndecl)))
         || DECL_STATIC_CONSTRUCTOR (fndecl) || DECL_STATIC_DESTRUCTOR (fndecl)
         || TREE_THIS_VOLATILE (fndecl);
}

bool
may_be_cold_in_baseline_p (basic_block bb)
{
  return get_function_info ().runs_once
         && !(bb->count > ENTRY_BLOCK_PTR_FOR_FN (cfun)->count);
}

unsigned
keep_ifcvt_candidates_hot ()
{
  cgraph_node *node = cgraph_node::get (current_function_decl);
  basic_block bb;

  /* Record this first, because the profile changes the node's frequency.  */
  bool runs_once = assumed_to_run_once_p (node);
  get_function_info ().runs_once = runs_once;
  if (node->frequency == NODE_FREQUENCY_UNLIKELY_EXECUTED)
    return 0;

  /* A candidate needs optimizations that GCC does not apply to a cold block.
     In a hot function, no block that can be executed is cold.  */
  FOR_EACH_BB_FN (bb, cfun)
    if (tagged_branch_p (bb) && bb->count.nonzero_p ()
        && (!maybe_hot_bb_p (cfun, bb)
            || (!runs_once
                && (!maybe_hot_edge_p (EDGE_SUCC (bb, 0))
                    || !maybe_hot_edge_p (EDGE_SUCC (bb, 1))))))
      node->frequency = NODE_FREQUENCY_HOT;

  /* An LTO link without the plugin does not run keep_blocks_hot.  */
  if (flag_generate_lto && has_cold_loop_p ())
    node->frequency = NODE_FREQUENCY_HOT;
  return 0;
}

unsigned
if_convert_required_selects (const exported_function &function,
                             const sp_hot_region *promoted)
{
  if (!flag_if_conversion)
    return 0;

  sp_required_conversions required
      = sp_find_required_conversions (&function.graph, promoted);
  unsigned todo = 0;
  tree scratch_slot = NULL_TREE;

  /* Only superblock loops precede the contraction of products.  */
  for (int i = 0; i < required.n_regions; i++)
    if (can_if_convert_p (function, required.regions[i], promoted))
      {
        if_convert_region (function, required.regions[i], scratch_slot);
        todo = if_conversion_todo_flags;
      }
  free (required.regions);
  return todo;
}

/* Whether BB may be the last arm of a select of several values.  */
static bool
may_end_multiple_select_p (basic_block bb)
{
  if (!single_pred_p (bb) || !single_succ_p (bb))
    return false;

  gphi_iterator phi = gsi_start_nonvirtual_phis (single_succ (bb));
  if (!gsi_end_p (phi))
    gsi_next_nonvirtual_phi (&phi);
  return !gsi_end_p (phi) && !accesses_memory_p (bb);
}

unsigned
if_convert_remaining_selects ()
{
  return any_block_p (may_end_multiple_select_p)
             ? if_convert_required_selects (exported_function (), nullptr)
             : 0;
}

/* A replacement for targetm.insn_cost under which a register copy in the arm
   of a candidate is almost free.  Such copies are an accident of coalescing,
   and one more can keep the arm from being speculated.  */
static int
get_insn_cost_without_copies (rtx_insn *insn, bool speed)
{
  basic_block bb = BLOCK_FOR_INSN (insn);
  rtx set = single_set (insn);

  if (set && REG_P (SET_DEST (set)) && REG_P (SET_SRC (set)) && bb
      && single_pred_p (bb) && tagged_branch_p (single_pred (bb)))
    return 1;
  return get_target_insn_cost (insn, speed);
}

unsigned
run_early_rtl_if_conversion ()
{
  static opt_pass *const pass = make_pass_rtl_ifcvt (g);
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    if (tagged_branch_p (bb) && pass->gate (cfun))
      return TODO_df_finish
             | (noce_converts_multiple_sets
                    ? execute_with_insn_cost_hook (
                          pass, get_insn_cost_without_copies)
                    : pass->execute (cfun));
  return 0;
}

/* A profile makes GCC move statements into and out of the arms of a candidate,
   so allow a margin on its cost limit.  GCC also computes different costs for
   size and for speed, and either may be the lower.  Where the profile may have
   changed which of them applies, accept any cost.  */
bool
conversion_profitable_p (rtx_insn *sequence, noce_if_info *info)
{
  basic_block test = info->test_bb;

  if (target_conversion_profitable_p (sequence, info))
    return true;
  if (!tagged_branch_p (test) || !may_optimize_p (current_function_decl))
    return false;
  if (!info->speed_p || may_be_cold_in_baseline_p (test))
    return true;

  /* Nothing has moved into a single arm of one instruction.  */
  if (info->then_simple && !info->else_bb)
    return false;

  noce_if_info relaxed = *info;
  relaxed.max_seq_cost
      += info->max_seq_cost * sp_params.ifcvt_cost_margin_percent / 100;
  return target_conversion_profitable_p (sequence, &relaxed);
}
