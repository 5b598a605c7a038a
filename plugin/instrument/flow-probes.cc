/* Insertion of edge and block probes.  A probe normally increments its counter
   in place.  When optimizing, two other forms keep it from blocking GCC's
   transformations:

   - In a loop with a computable trip count, a probe would prevent
     vectorization or conversion to memset, so the preheader adds the trip
     count instead.  A process that dies in the loop is then credited with all
     its iterations.  That is why this is limited to straight-line loops that
     step through memory, which cannot run for long.

   - In an if-conversion candidate, a probe would force a jump, so the branch
     condition is added to the counter instead.  */

#include "plugin/instrument/flow-probes.h"

#include "plugin/instrument/probes.h"
#include "plugin/instrument/threads/lookups.h"

extern "C"
{
#include "instrument/probe-placement.h"
#include "ir/cfg.h"
}

/* Return true unless *INDEX is an induction variable of LOOP with a nonzero
   step.  This is a callback of for_each_index.  */
static bool
non_induction_index_p (tree, tree *index, void *loop)
{
  affine_iv iv;

  return !simple_iv ((class loop *)loop, (class loop *)loop, *index, &iv, true)
         || integer_zerop (iv.step);
}

/* Return true if STMT is a load or a store whose address advances in each
   iteration of LOOP.  */
static bool
strided_access_p (gimple *stmt, class loop *loop)
{
  if (!gimple_assign_load_p (stmt) && !gimple_store_p (stmt))
    return false;

  tree ref = gimple_store_p (stmt) ? gimple_get_lhs (stmt)
                                   : gimple_assign_rhs1 (stmt);
  return !for_each_index (&ref, non_induction_index_p, loop);
}

/* Return true if LOOP has a single path, can be left only by EXIT, and has a
   strided memory access.  */
static bool
simple_strided_loop_p (class loop *loop, edge exit)
{
  basic_block bb = loop->header;
  bool has_strided_access = false;

  do
    {
      for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb);
           !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
        {
          gimple *stmt = gsi_stmt (gsi);

          if (gimple_clobber_p (stmt))
            continue;
          if (is_gimple_call (stmt) || gimple_has_side_effects (stmt)
              || stmt_could_throw_p (cfun, stmt))
            return false;
          has_strided_access |= strided_access_p (stmt, loop);
        }
      if (EDGE_COUNT (bb->succs) != (bb == exit->src ? 2 : 1))
        return false;
      bb = EDGE_SUCC (bb, EDGE_SUCC (bb, 0) == exit)->dest;
    }
  while (bb != loop->header);
  return has_strided_access;
}

/* Return the number of executions, per entry of the loop around BB, of its
   outgoing edge E, or of BB if E is null; and set STMTS to compute it.  Return
   null if the loop is unsuitable.  This needs recorded exits and scalar
   evolutions.  */
static tree
build_count_per_loop_entry (gimple_seq *stmts, basic_block bb, edge e)
{
  class loop *loop = bb->loop_father;
  edge exit = loop_outer (loop) && !loop->inner ? single_exit (loop) : nullptr;
  tree type = long_long_unsigned_type_node;
  tree_niter_desc niter;

  if (!exit || e == exit || !simple_strided_loop_p (loop, exit)
      || !number_of_iterations_exit (loop, exit, &niter, false))
    return NULL_TREE;

  tree count
      = fold_build3 (COND_EXPR, type, niter.may_be_zero, build_zero_cst (type),
                     fold_convert (type, niter.niter));
  if (contains_abnormal_ssa_name_p (count) || expression_expensive_p (count))
    return NULL_TREE;

  /* Code before the exit test runs once more than the latch.  */
  if (dominated_by_p (CDI_DOMINATORS, exit->src, bb)
      && !(e && bb == exit->src))
    count = fold_build2 (PLUS_EXPR, type, count, build_one_cst (type));
  return force_gimple_operand (
      rewrite_to_non_trapping_overflow (unshare_expr (count)), stmts, true,
      NULL_TREE);
}

/* Try to count edge E, or BB if E is null, in the preheader of the loop around
   BB, using the counter at ADDRESS.  Return true on success.  */
static bool
try_count_in_preheader (basic_block bb, edge e, tree address)
{
  gimple_seq stmts = nullptr;
  tree count = build_count_per_loop_entry (&stmts, bb, e);

  if (!count)
    return false;
  append_counter_add (&stmts, locate_counter (&stmts, address), count);
  gsi_insert_seq_on_edge (loop_preheader_edge (bb->loop_father), stmts);
  return true;
}

/* Try to count the conditional edge E by adding its predicate to the counter
   at ADDRESS before the branch.  Return true on success.  */
static bool
try_count_by_predicate (edge e, tree address)
{
  /* An unconditional atomic addition costs more than the jump.  */
  if (atomic_counters_p ())
    return false;

  gimple_stmt_iterator gsi = gsi_last_bb (e->src);
  gimple_seq stmts = nullptr;
  tree taken = build_edge_predicate (&stmts, e);

  if (!taken)
    return false;
  append_counter_add (&stmts, locate_counter (&stmts, address), taken);
  gsi_insert_seq_before (&gsi, stmts, GSI_SAME_STMT);
  return true;
}

/* Return true if E leaves the function through __builtin_return.  GCC cannot
   split such an edge.  */
static bool
builtin_return_edge_p (edge e)
{
  if (e->dest->index != EXIT_BLOCK || e->src->index == ENTRY_BLOCK)
    return false;

  gimple *last = gsi_stmt (gsi_last_bb (e->src));
  return last && gimple_call_builtin_p (last, BUILT_IN_RETURN);
}

/* Increment the counter at ADDRESS on edge E, or at the start of BB if E is
   null.  */
static void
count_in_place (basic_block bb, edge e, tree address)
{
  gimple_seq stmts = build_counter_increment (address);

  if (e && !builtin_return_edge_p (e))
    gsi_insert_seq_on_edge (e, stmts);
  else
    {
      gimple_stmt_iterator gsi = e ? gsi_last_bb (bb) : gsi_after_labels (bb);

      gsi_insert_seq_before (&gsi, stmts, GSI_SAME_STMT);
    }
}

void
insert_flow_probes (const exported_function &function, const sp_probes &probes,
                    tree counters, edge entry_edge)
{
  int *ifcvt_edges = sp_find_equivalent_ifcvt_edges (&probes, &function.graph);

  calculate_dominance_info (CDI_DOMINATORS);
  record_loop_exits ();
  scev_initialize ();
  for (int i = 0; i < probes.n_flow_probes; i++)
    {
      const sp_flow_probe &probe = probes.flow_probes[i];
      tree address
          = fold_build_pointer_plus_hwi (counters, i * sizeof (int64_t));
      edge e = probe.edge == SP_NONE ? nullptr
               : probe.edge == 0     ? entry_edge
                                     : function.edges[probe.edge];
      basic_block bb = e ? e->src : function.blocks[probe.block];

      if (optimize && try_count_in_preheader (bb, e, address))
        continue;
      if (optimize && ifcvt_edges[i] != SP_NONE
          && try_count_by_predicate (function.edges[ifcvt_edges[i]], address))
        continue;
      count_in_place (bb, e, address);
    }
  scev_finalize ();
  free (ifcvt_edges);
}
