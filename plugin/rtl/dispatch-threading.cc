/* Dispatch threading, as planned by optimize/layout/dispatch-threading.c: the
   transformation `dispatch'.  Each selected jump is replaced by a copy of the
   path from its target to an indirect jump.

   This works on the final code, so registers are allocated for one shared
   dispatch, and no later pass merges the copies.  A table jump refers to its
   table by label, so all copies share one table.  GCC's CFG routines assume
   one jump per table, and must not run afterwards.  */

#include "plugin/rtl/dispatch-threading.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/export/export.h"
#include "plugin/export/rtl-jumps.h"
#include "plugin/gating.h"
#include "plugin/rtl/locations.h"
#include "plugin/verify.h"

extern "C"
{
#include "ir/cfg.h"
#include "ir/function-profile.h"
#include "optimize/failure-reason.h"
#include "optimize/layout/dispatch-threading.h"
#include "optimize/layout/verify-layout.h"
#include "optimize/transformations.h"
}

/* Make E a fallthrough edge.  Its source ends in at most a simple or
   conditional jump.  The caller must place the destination after it.  */
static void
make_edge_fallthru (edge e)
{
  basic_block bb = e->src;

  if (e->flags & EDGE_FALLTHRU)
    return;
  if (single_succ_p (bb))
    delete_insn (BB_END (bb));
  else
    {
      edge old_fallthru = FALLTHRU_EDGE (bb);

      if (!invert_jump (as_a<rtx_jump_insn *> (BB_END (bb)),
                        block_label (old_fallthru->dest), 0))
        gcc_unreachable ();
      old_fallthru->flags &= ~EDGE_FALLTHRU;
    }
  e->flags |= EDGE_FALLTHRU;
  update_br_prob_note (bb);
}

/* Append copies of the instructions of SOURCE to DEST.  */
static void
copy_insns (basic_block source, basic_block dest)
{
  rtx_insn *insn;

  FOR_BB_INSNS (source, insn)
  {
    /* A source-level label can have only one address in the debug info.  */
    if (!INSN_P (insn)
        || (DEBUG_BIND_INSN_P (insn)
            && TREE_CODE (INSN_VAR_LOCATION_DECL (insn)) == LABEL_DECL))
      continue;

    rtx_insn *copy = emit_copy_of_insn_after (insn, BB_END (dest));
    if (JUMP_P (insn))
      JUMP_LABEL (copy) = JUMP_LABEL (insn);
  }
}

/* Redirect E to fall through into a copy of its destination, which is placed
   before BARRIER.  Return the copy.  */
static basic_block
duplicate_destination (edge e, rtx_insn *barrier)
{
  basic_block original = e->dest;

  make_edge_fallthru (e);

  basic_block copy = create_basic_block (barrier, nullptr, e->src);
  BB_COPY_PARTITION (copy, original);
  copy_insns (original, copy);
  for (edge succ : original->succs)
    unchecked_make_edge (copy, succ->dest, succ->flags)->probability
        = succ->probability;
  redirect_edge_succ (e, copy);
  copy->count = e->count ();
  original->count -= copy->count;
  return copy;
}

/* Apply PATH_COPY, an accepted element of PLAN for FUNCTION.  */
static void
duplicate_path (const exported_function &function,
                const sp_dispatch_plan &plan,
                const sp_dispatch_copy &path_copy)
{
  int e = path_copy.edge;
  edge incoming = function.edges[e];
  rtx_insn *jump = BB_END (incoming->src);

  /* This barrier ends up after the copy of the indirect jump.  */
  rtx_insn *barrier = simplejump_p (jump) ? next_nonnote_nondebug_insn (jump)
                                          : emit_barrier_after (jump);

  for (;;)
    {
      basic_block copy = duplicate_destination (incoming, barrier);

      e = plan.next_edge[function.graph.cfg.edges[e].dest];
      if (e == SP_NONE)
        return;
      incoming = find_edge (copy, function.edges[e]->dest);
    }
}

static void
dump_copy (const exported_function &function, const sp_dispatch_copy &copy)
{
  dump_user_location_t location
      = get_rtl_block_location (function.edges[copy.edge]->src);

  if (sp_failed_p (copy.failure))
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, location,
                     "staticprof: dispatch not threaded: %s\n",
                     sp_format_failure_reason (copy.failure).text);
  else
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, location,
                     "staticprof: dispatch threaded by duplicating %d "
                     "instructions\n",
                     copy.size);
}

/* Whether several jumps can share a table.  Only on x86 are its entries known
   to be independent of the address of the jump.  There, -mcet-switch would
   insert one ENDBR into each case for every copy.  */
static bool
jump_tables_shareable_p ()
{
#ifdef flag_cet_switch
  return !flag_cet_switch && !JUMP_TABLES_IN_TEXT_SECTION;
#else
  return false;
#endif
}

static bool
has_indirect_jump_p ()
{
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    if (indirect_jump_p (BB_END (bb)))
      return true;
  return false;
}

unsigned
thread_dispatch ()
{
  if (!transformation_enabled_p (SP_TRANSFORM_DISPATCH_THREADING)
      || optimize_function_for_size_p (cfun) || !jump_tables_shareable_p ()
      || !has_indirect_jump_p ())
    return 0;

  exported_function function;
  sp_function_profile profile = read_function_profile (function);
  sp_dispatch_plan plan
      = sp_plan_dispatch (&function.graph, &profile, get_growth_percent ());

  CHECKING_VERIFY (sp_verify_dispatch_plan, &function.graph, &plan,
                   get_growth_percent ());
  for (int i = 0; i < plan.n_copies; i++)
    {
      const sp_dispatch_copy &copy = plan.copies[i];

      if (!sp_failed_p (copy.failure) && !consume_transformation_limit ())
        break;
      if (dump_enabled_p ())
        dump_copy (function, copy);
      if (!sp_failed_p (copy.failure))
        duplicate_path (function, plan, copy);
    }
  sp_dispatch_plan_free (&plan);
  sp_function_profile_free (&profile);
  return 0;
}
