/* Keep the arms of if-conversion candidates small.  Several of GCC's passes
   move statements into or out of the arms of a branch, guided by counts, and
   an arm that grows may no longer be if-converted.  The plugin's inlining and
   unrolling give those passes more statements to move than the baseline does.
   The passes here temporarily set the counts or probabilities under which
   each of GCC's passes does no harm.  */

#include "plugin/ifcvt/arms.h"

#include "plugin/function-info.h"
#include "plugin/gcc/functions.h"
#include "plugin/ifcvt/constant-time.h"
#include "plugin/ifcvt/tagged-probability.h"
#include "plugin/ifcvt/speculation.h"

extern "C"
{
#include "optimize/params.h"
}

/* GCC's invariant motion skips blocks that are colder than the preheader of
   their loop.  Run it once with the counts of the candidates raised to that of
   the preheader.  */
unsigned
hoist_invariants_from_arms ()
{
  hash_map<basic_block, profile_count> original_counts;
  basic_block bb;
  unsigned todo = 0;

  if (!flag_tree_loop_im || number_of_loops (cfun) <= 1)
    return 0;

  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  FOR_EACH_BB_FN (bb, cfun)
    {
      if (bb_loop_depth (bb) == 0 || !bb->count.nonzero_p ()
          || !(tagged_branch_p (bb)
               || (single_pred_p (bb) && tagged_branch_p (single_pred (bb)))))
        continue;

      profile_count entry_count
          = loop_preheader_edge (bb->loop_father)->src->count;
      if (bb->count < entry_count)
        {
          original_counts.put (bb, bb->count);
          bb->count = entry_count;
        }
    }
  if (!original_counts.is_empty ())
    todo = loop_invariant_motion_in_fun (cfun, flag_move_loop_stores);
  for (const auto &entry : original_counts)
    entry.first->count = entry.second;
  loop_optimizer_finalize ();
  return todo | TODO_cleanup_cfg;
}

/* Whether BB ends in a tagged branch whose arms do not access memory.  */
static bool
memory_free_candidate_p (basic_block bb)
{
  if (!tagged_branch_p (bb))
    return false;
  for (edge e : bb->succs)
    if (single_pred_p (e->dest) && accesses_memory_p (e->dest))
      return false;
  return true;
}

/* Split the critical edges of the candidates that do not access memory, so
   that each arm has its own block.  Return their test blocks, outermost
   first.  */
static auto_vec<basic_block>
split_candidate_edges ()
{
  auto_vec<basic_block> tests;

  for (basic_block bb : get_reverse_postorder ())
    if (memory_free_candidate_p (bb))
      tests.safe_push (bb);
  for (basic_block bb : tests)
    for (unsigned i = 0; i < 2; i++)
      if (!single_pred_p (EDGE_SUCC (bb, i)->dest))
        split_edge (EDGE_SUCC (bb, i));
  return tests;
}

/* Whether a bounded search of the def-use chains finds an assignment that
   depends on two different PHIs of JOIN.  */
static bool
phis_have_common_use_p (basic_block join)
{
  unsigned max_values = sp_params.ifcvt_max_phi_uses;
  hash_map<gimple *, gphi *> source_phis;
  auto_vec<std::pair<tree, gphi *>> values;

  for (gphi_iterator gsi = gsi_start_nonvirtual_phis (join); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    values.safe_push ({ gimple_phi_result (gsi.phi ()), gsi.phi () });
  for (unsigned i = 0; i < MIN (values.length (), max_values); i++)
    {
      auto [value, phi] = values[i];
      imm_use_iterator iter;
      use_operand_p use;

      FOR_EACH_IMM_USE_FAST (use, iter, value)
      {
        gimple *user = USE_STMT (use);
        bool visited;

        if (!is_gimple_assign (user) || gimple_vuse (user))
          continue;
        gphi *&source = source_phis.get_or_insert (user, &visited);
        if (visited && source != phi)
          return true;
        source = phi;
        if (!visited)
          values.safe_push ({ gimple_assign_lhs (user), phi });
      }
    }
  return false;
}

/* PRE inserts into one arm an expression that is available in the other,
   unless the edge from that other arm to the join is never executed.  Leave
   PRE enabled where it can merge two PHIs into one, because the baseline may
   if-convert the branch only as a result of that.  In cold code, the baseline
   inserts nothing.  */
unsigned
inhibit_pre_insertion ()
{
  for (basic_block bb : split_candidate_edges ())
    for (edge e : bb->succs)
      if (single_succ_p (e->dest)
          && !(single_succ_edge (e->dest)->flags & EDGE_COMPLEX)
          && (may_be_cold_in_baseline_p (bb)
              || !phis_have_common_use_p (single_succ (e->dest))))
        single_succ_edge (e->dest)->probability
            = profile_probability::never ();
  return 0;
}

/* This does not record which edges inhibit_pre_insertion changed.  It resets
   every single normal successor edge with a probability of never, for which
   always is the only consistent value.  */
unsigned
restore_arm_probabilities ()
{
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    if (single_succ_p (bb) && !(single_succ_edge (bb)->flags & EDGE_COMPLEX)
        && single_succ_edge (bb)->probability == profile_probability::never ())
      single_succ_edge (bb)->probability = profile_probability::always ();
  return 0;
}

static edge
get_true_edge (basic_block bb)
{
  return EDGE_SUCC (bb, !(EDGE_SUCC (bb, 0)->flags & EDGE_TRUE_VALUE));
}

static bool
arm_uses_product_p (basic_block test)
{
  for (edge e : test->succs)
    if (has_contractible_product_p (e->dest))
      return true;
  return false;
}

/* GCC 12 sinks a statement only into a block with a lower count than its own.
   GCC 16 ignores counts, but does not sink across an edge that is always
   taken.  */
unsigned
inhibit_sinking ()
{
  function_info &info = get_function_info ();

  info.saved_probabilities = new hash_map<gimple *, profile_probability>;
  for (basic_block bb : split_candidate_edges ())
    {
      /* Sinking decides whether such a product is contracted, and under plain
         GCC its arm then needs a jump.  */
      if (has_contractible_product_p (bb) && arm_uses_product_p (bb))
        continue;
      info.saved_probabilities->put (gsi_stmt (gsi_last_bb (bb)),
                                     get_true_edge (bb)->probability);
      for (edge e : bb->succs)
        {
          e->probability = profile_probability::always ();
          e->dest->count = bb->count;
        }
    }
  return 0;
}

/* Give the true edge of BB the PROBABILITY, and update its arms.  */
static void
restore_branch (basic_block bb, profile_probability probability)
{
  for (edge e : bb->succs)
    {
      e->probability
          = e->flags & EDGE_TRUE_VALUE ? probability : probability.invert ();
      if (single_pred_p (e->dest))
        e->dest->count = e->count ();
    }
}

unsigned
restore_arm_profile ()
{
  auto *saved
      = std::exchange (get_function_info ().saved_probabilities, nullptr);

  if (!saved)
    return 0;
  for (basic_block bb : get_reverse_postorder ())
    if (EDGE_COUNT (bb->succs) == 2)
      if (auto *probability = saved->get (gsi_stmt (gsi_last_bb (bb))))
        restore_branch (bb, *probability);
  delete saved;
  return TODO_cleanup_cfg;
}
