/* The instrumentation driver.  For each function it places the probes
   (instrument/probe-placement.h), has the other modules in this directory
   insert them, and records their metadata.  The modules in context/ serve only
   instrument=context.  */

#include "plugin/instrument/instrument.h"

#include "plugin/arguments.h"
#include "plugin/gcc/functions.h"
#include "plugin/instrument/values/branch-history.h"
#include "plugin/instrument/callees.h"
#include "plugin/instrument/context/clock-ticks.h"
#include "plugin/instrument/context/context-tracking.h"
#include "plugin/instrument/flow-probes.h"
#include "plugin/instrument/values/histograms.h"
#include "plugin/instrument/values/indirect-calls.h"
#include "plugin/instrument/inline-limits.h"
#include "plugin/instrument/result-tests.h"
#include "plugin/instrument/runtime-interface.h"
#include "plugin/instrument/tail-calls.h"
#include "plugin/instrument/unit-data.h"

extern "C"
{
#include "instrument/probe-placement.h"
#include "instrument/probes.h"
#include "instrument/runtime/behavior.h"
#include "instrument/unit-metadata.h"
}

bool
can_instrument_p ()
{
#if defined TARGET_LP64 && defined TARGET_SSE2                                \
    && defined GNU_USER_TARGET_OS_CPP_BUILTINS
  return TARGET_LP64;
#else
  return false;
#endif
}

/* The probes are added in the order of their counters, so that the offsets
   of each kind are final when it is inserted.  */
void
instrument_function (const exported_function &function,
                     const sp_function_profile &profile)
{
  const bool with_contexts = options.mode == SP_MODE_INSTRUMENT_CONTEXTS;
  sp_probes probes = sp_place_probes (&function.graph, profile.probability);
  tree flow_counters = build_counter_address (0);
  edge entry_edge = function.edges[0];
  tree clock
      = with_contexts ? allocate_private_data (sizeof (sp_clock)) : NULL_TREE;
  sp_record record = sp_record_from_graph (&function.graph);

  add_callees (record, function);
  fold_redundant_result_tests ();
  if (instrumenting_early_p ())
    exempt_from_inline_limits ();
  if (with_contexts)
    flow_counters = insert_context_tracking (function, profile, probes, clock,
                                             flow_counters, &entry_edge);
  insert_flow_probes (function, probes, flow_counters, entry_edge);
  insert_length_probes (function, probes);
  if (instrumenting_early_p ())
    {
      add_invariant_probes (function, probes);
      add_branch_history_probes (function, probes);
      add_indirect_call_probes (function, probes);
    }
  gsi_commit_edge_inserts ();
  insert_loop_ticks (function, probes, clock);
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
  preserve_tail_calls (flag_generate_lto);
  sp_write_function_metadata (&get_instrumentation_state ().metadata, &record,
                              &probes);
  sp_record_free (&record);
  sp_probes_free (&probes);
}

/* Update the virtual operands of the current function's calls, whose callees
   may have lost their const or pure flags.  */
static void
update_call_operands ()
{
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      if (is_gimple_call (gsi_stmt (gsi)))
        update_stmt (gsi_stmt (gsi));
  update_ssa (TODO_update_ssa);
  cgraph_edge::rebuild_edges ();
}

/* Clear the const and pure flags of the unit's functions.  GCC could otherwise
   delete or merge calls to them, and lose their counts.  */
static void
clear_const_and_pure_flags ()
{
  cgraph_node *node;

  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    {
      node->set_const_flag (false, false);
      node->set_pure_flag (false, false);
    }
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (has_ssa_body_p (node))
      {
        push_cfun (DECL_STRUCT_FUNCTION (node->decl));
        update_call_operands ();
        pop_cfun ();
      }
}

void
finish_instrumenting ()
{
  tree counters = get_instrumentation_state ().counters;

  if (counters)
    {
      tree descriptor = emit_unit_data ();

      clear_const_and_pure_flags ();
      emit_runtime (descriptor, counters);
    }
  free_instrumentation_state ();
}
