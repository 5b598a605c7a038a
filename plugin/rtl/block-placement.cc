/* Apply the plans of hot/cold partitioning and block placement: the
   transformations `split' and `layout'.

   This runs after GCC's own block reordering, which keeps the blocks that it
   has duplicated.  It therefore also follows every pass that treats a block
   differently if it is in the cold partition, so only addresses change.  The
   blocks are reordered in cfglayout mode.  */

#include "plugin/rtl/block-placement.h"

#include "plugin/export/machine-cfg.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/output/remarks.h"
#include "plugin/verify.h"

extern "C"
{
#include "ir/machine-cfg.h"
#include "optimize/failure-reason.h"
#include "optimize/layout/block-placement.h"
#include "optimize/layout/partitioning.h"
#include "optimize/layout/verify-layout.h"
#include "optimize/transformations.h"
}

/* Whether the current function can have a cold section.  */
static bool
cold_section_supported_p ()
{
  static opt_pass *const pass = make_pass_partition_blocks (g);

  /* Other targets need a register for a jump between sections.  */
  return HAS_LONG_COND_BRANCH && HAS_LONG_UNCOND_BRANCH && pass->gate (cfun)
         && !has_quoted_name_p (current_function_decl);
}

/* Put FIRST_COLD and all later blocks into the cold partition, and mark the
   edges and jumps that cross between the partitions.  */
static void
create_cold_partition (basic_block first_cold)
{
  int partition = BB_HOT_PARTITION;
  basic_block bb;
  edge_iterator ei;
  edge e;

  if (edge fallthru = find_fallthru_edge (first_cold->preds))
    force_nonfallthru (fallthru);
  FOR_EACH_BB_FN (bb, cfun)
    {
      if (bb == first_cold)
        partition = BB_COLD_PARTITION;
      BB_SET_PARTITION (bb, partition);
    }
  FOR_EACH_BB_FN (bb, cfun)
    {
      bool has_crossing_edge = false;

      FOR_EACH_EDGE (e, ei, bb->succs)
        if (e->dest != EXIT_BLOCK_PTR_FOR_FN (cfun)
            && BB_PARTITION (e->dest) != BB_PARTITION (bb))
          {
            e->flags |= EDGE_CROSSING;
            has_crossing_edge = true;
          }
        else
          e->flags &= ~EDGE_CROSSING;
      if (JUMP_P (BB_END (bb)))
        CROSSING_JUMP_P (BB_END (bb)) = has_crossing_edge;
    }
  crtl->has_bb_partition = true;
}

static void
dump_partition_plan (const sp_partition_plan &plan)
{
  dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_function_location (),
                   "staticprof: %s split: %d bytes to its end, %d to its cold "
                   "section\n",
                   function_name (cfun), plan.end_size, plan.cold_size);
  if (sp_failed_p (plan.failure))
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, get_function_location (),
                     "staticprof: rare blocks stay in the hot section: %s\n",
                     sp_format_failure_reason (plan.failure).text);
}

/* Assign the rare blocks of CODE to later partitions.  Return true if any
   moves to the cold one.  */
static bool
partition_blocks (sp_machine_cfg &code)
{
  if (!transformation_enabled_p (SP_TRANSFORM_PARTITIONING)
      || get_remaining_transformations () == 0)
    return false;

  sp_partition_plan plan
      = sp_plan_partitions (&code, cold_section_supported_p ());

  CHECKING_VERIFY (sp_verify_partition_plan, &code, &plan);
  if (plan.end_size + plan.cold_size == 0)
    return false;
  consume_transformation_limit ();
  if (dump_enabled_p ())
    dump_partition_plan (plan);
  return plan.cold_size > 0;
}

static void
dump_placement_plan (const sp_placement_plan &plan)
{
  if (sp_failed_p (plan.failure))
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, get_function_location (),
                     "staticprof: no new layout for %s: %s\n",
                     function_name (cfun),
                     sp_format_failure_reason (plan.failure).text);
  else
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_function_location (),
                     "staticprof: new layout for %s: %ld taken jumps per 100 "
                     "calls instead of %ld\n",
                     function_name (cfun), (long)(100 * plan.jumps_after),
                     (long)(100 * plan.jumps_before));
  if (sp_failed_p (plan.failure) && plan.n_rotated_loops > 0)
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_function_location (),
                     "staticprof: loops rotated in %s: %d\n",
                     function_name (cfun), plan.n_rotated_loops);
}

/* Return a new array of the blocks of CODE in their final order.  */
static int *
compute_block_order (const sp_machine_cfg &code)
{
  if (!transformation_enabled_p (SP_TRANSFORM_BLOCK_PLACEMENT)
      || get_remaining_transformations () == 0)
    return sp_order_by_partition (&code);

  sp_placement_plan plan = sp_plan_block_placement (&code);

  if (!sp_failed_p (plan.failure) || plan.n_rotated_loops > 0)
    consume_transformation_limit ();
  if (dump_enabled_p ())
    dump_placement_plan (plan);
  return plan.order;
}

/* Whether GCC has reordered the blocks of the current function, and they can
   be reordered again.  A block that falls off the end of the function would
   have to stay last.  */
static bool
can_reorder_blocks_p ()
{
  return flag_reorder_blocks && crtl->bb_reorder_complete
         && machine_cfg_exportable_p ()
         && !find_fallthru_edge (EXIT_BLOCK_PTR_FOR_FN (cfun)->preds);
}

unsigned
place_blocks ()
{
  basic_block first_cold = nullptr, bb;

  if (!(transformation_requested_p (SP_TRANSFORM_BLOCK_PLACEMENT)
        || transformation_requested_p (SP_TRANSFORM_PARTITIONING))
      || get_remaining_transformations () == 0 || !can_reorder_blocks_p ())
    return 0;

  /* Entering cfglayout mode may make blocks cold, which GCC forbids once it
     has sorted them by partition.  They are sorted again below.  */
  crtl->bb_reorder_complete = false;
  cfg_layout_initialize (0);

  exported_machine_cfg function;
  bool has_new_cold_blocks = partition_blocks (function.code);
  int *order = compute_block_order (function.code);

  /* cfg_layout_finalize follows the chain of aux pointers.  */
  CHECKING_VERIFY (sp_verify_block_order, &function.code, order);
  for (int i = function.code.cfg.n_blocks - 1; i >= 0; i--)
    {
      if (i > 0)
        function.blocks[order[i - 1]]->aux = function.blocks[order[i]];
      if (function.code.blocks[order[i]].partition == SP_PARTITION_COLD)
        first_cold = function.blocks[order[i]];
    }
  free (order);
  cfg_layout_finalize ();
  if (has_new_cold_blocks && first_cold)
    create_cold_partition (first_cold);
  crtl->bb_reorder_complete = true;
  FOR_EACH_BB_FN (bb, cfun)
    df_recompute_luids (bb);
  checking_verify_flow_info ();
  return 0;
}
