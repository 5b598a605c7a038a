/* A function's logical clock ticks on entry (context-tracking.cc) and in the
   loop headers that this file instruments.  The runtime takes a snapshot of
   the function's counters when the clock expires, and thus at the same points
   in every run.  */

#include "plugin/instrument/context/clock-ticks.h"

#include "plugin/gcc/asm-statements.h"
#include "plugin/instrument/probes.h"
#include "plugin/instrument/slow-paths.h"
#include "plugin/instrument/threads/lookups.h"

extern "C"
{
#include "instrument/probe-placement.h"
#include "instrument/runtime/symbols.h"
#include "ir/cfg.h"
#include "ir/graph.h"
#include "support/memory.h"
}

/* Insert at the start of BB a tick of CLOCK, which belongs to the function
   with PROBES.  */
static void
insert_tick (basic_block bb, tree clock, const sp_probes &probes)
{
  gimple_stmt_iterator gsi = gsi_after_labels (bb);
  gimple_seq stmts = nullptr;
  tree thread_clock = build_thread_address (&stmts, clock);
  tree thread_offset = build_thread_offset (&stmts);
  slow_path_asm tick;

  tick.add_address_input (thread_clock);
  tick.append_to (
      &stmts, sp_copy_string ("dec{q| QWORD PTR} %a0; js " SP_SLOW_PATH_LABEL),
      tick.format_call (SP_SYMBOL_RELOAD_CLOCK,
                        { thread_clock,
                          build_word_constant (probes.function_id),
                          build_word_constant (probes.n_flow_probes),
                          build_word_constant (true), thread_offset }));
  gsi_insert_seq_before (&gsi, stmts, GSI_SAME_STMT);
}

/* Return a new block that runs once every PERIOD iterations of the loop at
   HEADER, as counted by a new induction variable.  PERIOD is a power of
   two.  */
static basic_block
create_periodic_block (int period, basic_block header)
{
  tree type = unsigned_type_node;
  gphi *phi = create_phi_node (make_ssa_name (type), header);
  gimple_seq stmts = nullptr;
  tree iteration = gimple_build (
      &stmts, PLUS_EXPR, type, gimple_phi_result (phi), build_one_cst (type));

  for (edge e : header->preds)
    add_phi_arg (phi,
                 e->src == header->loop_father->latch ? iteration
                                                      : build_zero_cst (type),
                 e, UNKNOWN_LOCATION);

  tree remainder = make_ssa_name (type);
  tree is_due = make_ssa_name (boolean_type_node);
  gimple_seq_add_stmt (&stmts,
                       gimple_build_assign (remainder, BIT_AND_EXPR, iteration,
                                            build_int_cst (type, period - 1)));
  gimple_seq_add_stmt (&stmts, gimple_build_assign (is_due, EQ_EXPR, remainder,
                                                    build_zero_cst (type)));

  edge join_edge = insert_unlikely_block (gsi_after_labels (header), stmts,
                                          is_due, nullptr);
  return join_edge->src;
}

void
insert_loop_ticks (const exported_function &function, const sp_probes &probes,
                   tree clock)
{
  const sp_cfg *cfg = &function.graph.cfg;

  if (!probes.function_id || !sp_has_branch_or_switch_p (cfg))
    return;

  for (int b = SP_EXIT + 1; b < cfg->n_blocks; b++)
    {
      basic_block bb = function.blocks[b];
      int period = sp_loop_header_p (cfg, b)
                       ? sp_get_iterations_per_tick (cfg, b)
                       : 0;

      if (period == 1 && !(function.graph.blocks[b].flags & SP_BLOCK_NO_PROBE))
        insert_tick (bb, clock, probes);
      else if (period > 1 && bb->loop_father->header == bb
               && !bb_has_abnormal_pred (bb))
        insert_tick (create_periodic_block (period, bb), clock, probes);
    }
}
