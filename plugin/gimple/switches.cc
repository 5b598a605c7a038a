/* Apply the switch peeling that optimize/cfg/switches.c plans, and lower
   switches to comparisons, bit tests and jump tables.

   GCC's lowering derives the probabilities of jump table edges and bit tests
   from the number of case values, and ignores the profile.  Its pass is
   therefore run from here, so that the probabilities can be restored before
   CFG cleanup obscures which blocks came from which switch.  */

#include "plugin/gimple/switches.h"

#include "plugin/annotate/case-probabilities.h"
#include "plugin/annotate/function-profile.h"
#include "plugin/export/export.h"
#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/gcc/probability.h"
#include "plugin/output/remarks.h"
#include "plugin/verify.h"

extern "C"
{
#include "optimize/cfg/switches.h"
#include "optimize/cfg/verify-cfg-plans.h"
}

/* Return the switch that ends BB, or null.  */
static gswitch *
get_switch_stmt (basic_block bb)
{
  return safe_dyn_cast<gswitch *> (gsi_stmt (gsi_last_nondebug_bb (bb)));
}

/* Return the switches of the current function.  */
static auto_vec<gswitch *>
collect_switches ()
{
  auto_vec<gswitch *> switches;
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    if (gswitch *stmt = get_switch_stmt (bb))
      switches.safe_push (stmt);
  return switches;
}

/* Whether GCC would optimize a reachable case for size, but its switch for
   speed.  */
static bool
has_case_optimized_for_size_p ()
{
  for (gswitch *stmt : collect_switches ())
    if (maybe_hot_bb_p (cfun, gimple_bb (stmt)))
      for (edge e : gimple_bb (stmt)->succs)
        if (e->dest->count.nonzero_p () && !maybe_hot_bb_p (cfun, e->dest))
          return true;
  return false;
}

unsigned
keep_switch_cases_hot ()
{
  if (!transformation_enabled_p (SP_TRANSFORM_CASE_PROBABILITIES)
      || optimize_function_for_size_p (cfun)
      || !has_case_optimized_for_size_p ())
    return 0;

  exported_function function;
  sp_function_profile profile = read_function_profile (function);

  /* In a hot function, no block with a nonzero count is optimized for
     size.  */
  if (sp_has_uncertain_cases_p (&function.graph, &profile)
      && consume_transformation_limit ())
    {
      cgraph_node::get (current_function_decl)->frequency = NODE_FREQUENCY_HOT;
      if (dump_enabled_p ())
        dump_printf_loc (
            MSG_OPTIMIZED_LOCATIONS, get_function_location (),
            "staticprof: every case in %s is optimized for speed\n",
            function_name (cfun));
    }
  sp_function_profile_free (&profile);
  return 0;
}

/* Switch peeling.  */

/* Remove the case labels for DEST from STMT, and return them.  */
static auto_vec<tree>
extract_labels (gswitch *stmt, basic_block dest)
{
  auto_vec<tree> extracted;
  unsigned n_kept = 1; /* Label 0 is the default.  */

  for (unsigned i = 1; i < gimple_switch_num_labels (stmt); i++)
    if (gimple_switch_label_bb (cfun, stmt, i) == dest)
      extracted.safe_push (gimple_switch_label (stmt, i));
    else
      gimple_switch_set_label (stmt, n_kept++, gimple_switch_label (stmt, i));
  gimple_switch_set_num_labels (stmt, n_kept);
  return extracted;
}

/* Move CASE_EDGE from STMT to a new switch before it, which will be lowered to
   comparisons or a bit test.  Return the new switch.  */
static gswitch *
peel_case (gswitch *stmt, edge case_edge)
{
  gswitch *peeled
      = gimple_build_switch (gimple_switch_index (stmt),
                             unshare_expr (gimple_switch_default_label (stmt)),
                             extract_labels (stmt, case_edge->dest));
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);

  gimple_set_location (peeled, gimple_location (stmt));
  gsi_insert_before (&gsi, peeled, GSI_SAME_STMT);

  edge default_edge = split_block (gimple_bb (peeled), peeled);
  CASE_LABEL (gimple_switch_default_label (peeled))
      = gimple_block_label (default_edge->dest);
  redirect_edge_pred (case_edge, default_edge->src);
  default_edge->flags = 0;
  default_edge->probability = case_edge->probability.invert ();
  default_edge->dest->count = default_edge->count ();
  for (edge e : default_edge->dest->succs)
    e->probability /= default_edge->probability;
  loops_state_set (LOOPS_NEED_FIXUP);
  return peeled;
}

/* Add LABEL to LABELS, whose lowest label is FIRST.  Labels must be added in
   ascending order.  */
static void
add_label (sp_case_labels &labels, tree first, tree label)
{
  tree high = CASE_HIGH (label) ? CASE_HIGH (label) : CASE_LOW (label);

  labels.count++;
  labels.fits_bit_test
      = flag_bit_tests
        && wi::ltu_p (wi::to_widest (high) - wi::to_widest (CASE_LOW (first)),
                      BITS_PER_WORD);
}

/* Return the case labels of FUNCTION, indexed by edge.  */
static auto_vec<sp_case_labels>
export_case_labels (const exported_function &function)
{
  const sp_cfg *cfg = &function.graph.cfg;
  auto_vec<sp_case_labels> labels;
  auto_vec<tree> first_label;

  labels.safe_grow_cleared (cfg->n_edges);
  first_label.safe_grow_cleared (cfg->n_edges);
  for (int b = 0; b < cfg->n_blocks; b++)
    if (sp_switch_p (cfg, b))
      {
        gswitch *stmt = get_switch_stmt (function.blocks[b]);
        hash_map<basic_block, int> edge_by_dest;

        SP_FOR_EACH_SUCC (e, cfg, b)
          edge_by_dest.put (function.edges[e]->dest, e);
        for (unsigned i = 1; i < gimple_switch_num_labels (stmt); i++)
          {
            tree label = gimple_switch_label (stmt, i);
            int e = *edge_by_dest.get (gimple_switch_label_bb (cfun, stmt, i));

            if (!first_label[e])
              first_label[e] = label;
            add_label (labels[e], first_label[e], label);
          }
      }
  return labels;
}

/* Apply PLAN to FUNCTION, and append the new switches to SWITCHES.  */
static void
peel_dominant_cases (const exported_function &function,
                     const sp_switch_plan &plan, vec<gswitch *> &switches)
{
  for (int i = 0; i < plan.n_cases; i++)
    {
      sp_failure_reason failure = plan.cases[i].failure;
      edge e = function.edges[plan.cases[i].edge];
      gswitch *stmt = get_switch_stmt (e->src);

      if (sp_failed_p (failure))
        {
          if (dump_enabled_p ())
            dump_printf_loc (MSG_MISSED_OPTIMIZATION, stmt,
                             "staticprof: dominant case not tested first: "
                             "%s\n",
                             sp_format_failure_reason (failure).text);
          continue;
        }
      if (!consume_transformation_limit ())
        return;
      if (dump_enabled_p ())
        dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, stmt,
                         "staticprof: dominant case tested first, with a "
                         "probability of %d%%\n",
                         (int)(100 * to_double (e->probability)));
      switches.safe_push (peel_case (stmt, e));
    }
}

/* Lowering.  */

/* Whether every successor edge of BB has a probability.  */
static bool
has_probabilities_p (basic_block bb)
{
  for (edge e : bb->succs)
    if (!e->probability.initialized_p ())
      return false;
  return true;
}

bool
gate_gcc_switch_lowering (bool gcc_gate)
{
  return gcc_gate && !get_function_info ().switches_lowered;
}

static void
run_gcc_lowering ()
{
  static opt_pass *lowering = make_pass_lower_switch (g);

  lowering->execute (cfun);
  get_function_info ().switches_lowered = true;
}

/* Lower all switches of the current function, and preserve the case
   probabilities of those in PRESERVED.  */
static void
lower_preserving_probabilities (const vec<gswitch *> &preserved)
{
  auto_delete_vec<case_probabilities> saved;
  int first_new_block = last_basic_block_for_fn (cfun);

  for (gswitch *stmt : preserved)
    if (transformation_enabled_p (SP_TRANSFORM_CASE_PROBABILITIES)
        && has_probabilities_p (gimple_bb (stmt))
        && consume_transformation_limit ())
      {
        saved.safe_push (new case_probabilities (gimple_bb (stmt)));
        if (dump_enabled_p ())
          dump_printf_loc (MSG_NOTE, stmt,
                           "staticprof: case weights kept through lowering\n");
      }
  run_gcc_lowering ();
  for (case_probabilities *probabilities : saved)
    probabilities->restore (first_new_block);
}

unsigned
lower_switches ()
{
  auto_vec<gswitch *> switches = collect_switches ();

  if (switches.is_empty () || optimize_function_for_size_p (cfun)
      || !(transformation_enabled_p (SP_TRANSFORM_CASE_PEELING)
           || transformation_enabled_p (SP_TRANSFORM_CASE_PROBABILITIES)))
    return 0;

  /* Merge adjacent labels into ranges, as lowering would.  */
  for (gswitch *stmt : switches)
    group_case_labels_stmt (stmt);
  free_dominance_info (CDI_DOMINATORS);

  exported_function function;
  sp_function_profile profile = read_function_profile (function);
  sp_switch_plan plan = sp_plan_switches (
      &function.graph, &profile, export_case_labels (function).address ());
  auto_vec<gswitch *> preserved;

  CHECKING_VERIFY (sp_verify_switch_plan, &function.graph, &plan);

  /* An if-conversion candidate must keep the probabilities of plain GCC.  */
  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    if (sp_switch_p (&function.graph.cfg, b) && !plan.ifcvt_roles[b])
      preserved.safe_push (get_switch_stmt (function.blocks[b]));
  if (transformation_enabled_p (SP_TRANSFORM_CASE_PEELING))
    peel_dominant_cases (function, plan, preserved);
  lower_preserving_probabilities (preserved);
  sp_switch_plan_free (&plan);
  sp_function_profile_free (&profile);
  return TODO_cleanup_cfg | TODO_update_ssa;
}
