/* Preservation of tail calls.  A probe between a call and the return would
   make it an ordinary call.  So the blocks that this path shares with others
   are tail-duplicated, and its probes are hoisted above the call.  The counts
   are then those of a call that always returns.

   Inlining decides which calls are in tail position, so this runs before GCC's
   passes that look for them.  It also runs when the probes are inserted: for
   `musttail', and under LTO, because the link may lack the plugin.  */

#include "plugin/instrument/tail-calls.h"

#include "plugin/arguments.h"
#include "plugin/gimple/return-path.h"
#include "plugin/instrument/context/call-sites.h"
#include "plugin/instrument/context/context-tracking.h"
#include "plugin/instrument/probes.h"

namespace
{

/* A return path whose probes can be hoisted.  */
class probed_return_path : public return_path
{
public:
  explicit probed_return_path (gcall *call) : return_path (call, probe_asm_p)
  {
  }

  /* Duplicate the shared blocks, up to the last one that has a probe.  */
  void duplicate_shared_blocks ();

  /* Move the probes above the call.  The path must have no shared blocks.  */
  void hoist_probes ();

  bool
  has_probes_p () const
  {
    return !hoistable_asms.is_empty ();
  }

private:
  tree hoist_definition (tree value);
  gimple *find_pending_definition (gimple *stmt);
  void hoist_stmt (gimple *root);
};

}

/* Remove the branch that ends BB, and all its edges but the one to DEST.  */
static void
fold_branch (basic_block bb, basic_block dest)
{
  gimple_stmt_iterator gsi = gsi_last_bb (bb);

  gsi_remove (&gsi, true);
  while (!single_succ_p (bb))
    remove_edge (EDGE_SUCC (bb, EDGE_SUCC (bb, 0)->dest == dest));
  single_succ_edge (bb)->flags = EDGE_FALLTHRU;
  single_succ_edge (bb)->probability = profile_probability::always ();
  loops_state_set (LOOPS_NEED_FIXUP);
}

void
probed_return_path::duplicate_shared_blocks ()
{
  basic_block last = gimple_bb (hoistable_asms.last ());
  basic_block original_bb = gimple_bb (call), private_bb = original_bb;

  for (unsigned i = 0; original_bb != last; i++)
    {
      original_bb = edges[i]->dest;
      if (!single_succ_p (private_bb))
        fold_branch (private_bb, original_bb);
      private_bb = single_pred_p (original_bb)
                       ? original_bb
                       : transform_duplicate (private_bb, original_bb);
    }
}

/* Make VALUE available before the call, and return its name there.  */
tree
probed_return_path::hoist_definition (tree value)
{
  value = resolve_phis (value);
  if (TREE_CODE (value) == SSA_NAME)
    hoist_stmt (SSA_NAME_DEF_STMT (value));
  return value;
}

/* Resolve the operands of STMT, and return the definition of one that has yet
   to be hoisted, or null.  */
gimple *
probed_return_path::find_pending_definition (gimple *stmt)
{
  ssa_op_iter iter;
  use_operand_p use;

  FOR_EACH_SSA_USE_OPERAND (use, stmt, iter, SSA_OP_USE)
  {
    tree value = resolve_phis (USE_FROM_PTR (use));

    SET_USE (use, unshare_expr (value));
    if (TREE_CODE (value) == SSA_NAME
        && pending.contains (SSA_NAME_DEF_STMT (value)))
      return SSA_NAME_DEF_STMT (value);
  }
  return nullptr;
}

/* Move ROOT and the definitions that it depends on before the call, unless
   they are there already.  */
void
probed_return_path::hoist_stmt (gimple *root)
{
  while (pending.contains (root))
    {
      gimple *stmt = root;

      while (gimple *definition = find_pending_definition (stmt))
        stmt = definition;

      gimple_stmt_iterator from = gsi_for_stmt (stmt),
                           to = gsi_for_stmt (call);
      gsi_move_before (&from, &to);
      update_stmt (stmt);
      pending.remove (stmt);
    }
}

void
probed_return_path::hoist_probes ()
{
  tree state = NULL_TREE;
  saved_call_state saved = {};

  for (gasm *stmt : hoistable_asms)
    if (!state && context_site_p (call)
        && (state = get_call_state_operand (stmt)))
      saved = save_call_state (call, hoist_definition (state));
  for (gasm *stmt : hoistable_asms)
    hoist_stmt (stmt);
  for (gimple *stmt : cleanup_selectors)
    hoist_stmt (stmt);
  if (state)
    prepare_sibling_call (call, saved);
}

/* Return true if the landing pad BB, ignoring probes, only propagates the
   exception to the caller.  */
static bool
empty_cleanup_p (basic_block bb)
{
  for (unsigned i = 0; i < max_return_path_length; i++, bb = single_succ (bb))
    {
      for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
           gsi_next (&gsi))
        {
          gimple *stmt = gsi_stmt (gsi);
          gasm *asm_stmt = dyn_cast<gasm *> (stmt);

          /* An assignment may compute a counter's address.  */
          bool is_probe = asm_stmt
                              ? probe_asm_p (asm_stmt)
                              : is_gimple_assign (stmt) && !gimple_vuse (stmt)
                                    && !gimple_has_side_effects (stmt);

          if (is_gimple_resx (stmt) && stmt_can_throw_external (cfun, stmt))
            return true;
          if (!is_gimple_resx (stmt) && !empty_stmt_p (stmt)
              && !sanitizer_epilogue_p (stmt) && !is_probe)
            return false;
        }
      if (!single_succ_p (bb))
        break;
    }
  return false;
}

/* Remove the EH edge of the `musttail' CALL if its landing pad has only
   probes.  GCC accepts only an empty one, and the caller's frame is gone by
   the time that CALL throws.  */
static void
remove_empty_cleanup (gcall *call)
{
  for (edge e : gimple_bb (call)->succs)
    if ((e->flags & EDGE_EH) && empty_cleanup_p (e->dest))
      {
        remove_stmt_from_eh_lp (call);
        remove_edge (e);
        if (single_succ_p (gimple_bb (call)))
          single_succ_edge (gimple_bb (call))->probability
              = profile_probability::always ();
        loops_state_set (LOOPS_NEED_FIXUP);
        return;
      }
}

/* Return the last call in BB that may be a tail call, or null.  */
static gcall *
find_last_call (basic_block bb)
{
  for (gimple_stmt_iterator gsi = gsi_last_bb (bb); !gsi_end_p (gsi);
       gsi_prev (&gsi))
    if (gcall *call = dyn_cast<gcall *> (gsi_stmt (gsi)))
      if (!gimple_call_internal_p (call) && !sanitizer_epilogue_p (call))
        return call;
  return nullptr;
}

/* Return the calls that may be tail calls: all those that end a block if
   WITH_SIBLING_CALLS, and otherwise only those with `musttail'.  */
static auto_vec<gcall *>
find_tail_call_candidates (bool with_sibling_calls)
{
  auto_vec<gcall *> calls;
  basic_block bb;

  with_sibling_calls &= flag_optimize_sibling_calls && !cfun->calls_setjmp;
  FOR_EACH_BB_FN (bb, cfun)
    if (gcall *call = find_last_call (bb))
      if (with_sibling_calls || gimple_call_must_tail_p (call))
        calls.safe_push (call);
  return calls;
}

bool
preserve_tail_calls (bool with_sibling_calls)
{
  bool changed = false;

  initialize_original_copy_tables ();
  for (gcall *call : find_tail_call_candidates (with_sibling_calls))
    {
      probed_return_path path (call);

      if (instrumenting_p () && gimple_call_must_tail_p (call))
        {
          free_dominance_info (CDI_DOMINATORS);
          remove_empty_cleanup (call);
          changed = true;
        }
      if (path.trace_to_return () && path.has_probes_p ())
        {
          free_dominance_info (CDI_DOMINATORS);
          path.duplicate_shared_blocks ();
          changed = true;
        }
    }
  free_original_copy_tables ();
  if (!changed)
    return false;
  delete_unreachable_blocks ();
  update_ssa (TODO_update_ssa);
  for (gcall *call : find_tail_call_candidates (with_sibling_calls))
    {
      probed_return_path path (call);

      if (path.trace_to_return () && path.has_probes_p ())
        path.hoist_probes ();
    }
  return true;
}

/* The first instance of `tailr' runs before instrumentation.  An LTO link does
   not know whether the compiles were instrumented.  */
bool
gate_tail_calls ()
{
  return (instrumenting_p () || in_lto_p) && symtab->global_info_ready;
}

unsigned
hoist_probes_above_tail_calls ()
{
  return preserve_tail_calls (true) ? TODO_cleanup_cfg : 0;
}
