/* Keep jump threading away from if-conversion candidates.

   Inlining and unrolling bring together candidates that are in different
   functions or iterations under plain GCC, and a profile changes which paths
   are worth threading.  If their conditions are correlated, GCC would thread
   them into one branch with long arms, which needs a jump.  A path that merely
   crosses a candidate would duplicate one of its arms, with the same effect.
   So while a threader runs, the test block of each candidate has a statement
   that it cannot duplicate.  A path may still start in an arm.  */

#include "plugin/ifcvt/threading-barriers.h"

#include "plugin/export/export.h"
#include "plugin/function-info.h"
#include "plugin/gcc/asm-statements.h"
#include "plugin/gcc/functions.h"

extern "C"
{
#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/ifcvt/loop-candidates.h"
}

/* The text of a barrier.  The forward threader stops at a volatile asm.  The
   backward threader counts its lines, of which there are more than the default
   of --param=max-fsm-thread-path-insns.  */
#define SIXTEEN_LINES "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n"
static const char barrier_text[]
    = "staticprof barrier" SIXTEEN_LINES SIXTEEN_LINES SIXTEEN_LINES
        SIXTEEN_LINES SIXTEEN_LINES SIXTEEN_LINES SIXTEEN_LINES;
#undef SIXTEEN_LINES

static gasm *
build_threading_barrier ()
{
  gasm *barrier = build_asm (barrier_text, nullptr, nullptr);

  gimple_asm_set_volatile (barrier, true);
  gimple_asm_set_inline (barrier, false);
  return barrier;
}

static bool
threading_barrier_p (const gimple *stmt)
{
  const gasm *assembly = dyn_cast<const gasm *> (stmt);

  return assembly && strcmp (gimple_asm_string (assembly), barrier_text) == 0;
}

/* Whether jump threading finds the same code as under plain GCC, and optimizes
   it for speed there too.  Barriers would then only lose the threading of
   plain GCC, except around a loop, where that depends on the profile.  */
static bool
code_matches_baseline_p ()
{
  const function_info &info = get_function_info ();

  return !info.runs_once && !info.has_duplicated_loops
         && (!info.has_inlined_callees || info.baseline_inlining_p ());
}

/* Whether STMT rules out that its block is an arm of a candidate.  */
static bool
needs_jump_p (gimple *stmt)
{
  return is_a<greturn *> (stmt)
         || (is_gimple_call (stmt) && !gimple_call_internal_p (stmt)
             && !is_inexpensive_builtin (gimple_call_fndecl (stmt)));
}

/* A necessary condition for a candidate to start at BB, which needs no export.
   A successor that has no other predecessor must be an arm.  */
static bool
may_start_candidate_p (basic_block bb)
{
  if (EDGE_COUNT (bb->succs) < 2)
    return false;
  for (edge e : bb->succs)
    if (single_pred_p (e->dest) && any_stmt_in_block_p (e->dest, needs_jump_p))
      return false;
  return true;
}

static bool
may_start_candidate_in_loop_p (basic_block bb)
{
  return bb_loop_depth (bb) > 0 && may_start_candidate_p (bb);
}

unsigned
insert_threading_barriers ()
{
  bool only_loops = code_matches_baseline_p ();

  if (!any_block_p (only_loops ? may_start_candidate_in_loop_p
                               : may_start_candidate_p))
    return 0;

  exported_function function;
  char *roles = sp_find_ifcvt_candidates (&function.graph, SP_AFTER_LOOPS);

  if (only_loops)
    sp_keep_recurrent_candidates (&function.graph, roles);
  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    if (roles[b] & SP_IFCVT_TEST)
      {
        gimple_stmt_iterator gsi = gsi_last_bb (function.blocks[b]);

        gsi_insert_before (&gsi, build_threading_barrier (), GSI_SAME_STMT);
        get_function_info ().has_threading_barriers = true;
      }
  free (roles);
  return 0;
}

unsigned
remove_threading_barriers ()
{
  basic_block bb;

  if (!std::exchange (get_function_info ().has_threading_barriers, false))
    return 0;

  FOR_EACH_BB_FN (bb, cfun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);)
      if (threading_barrier_p (gsi_stmt (gsi)))
        gsi_remove (&gsi, true);
      else
        gsi_next (&gsi);
  return 0;
}

unsigned
disable_rtl_threading ()
{
  get_function_info ().rtl_threading_disabled
      = std::exchange (flag_thread_jumps, 0);
  return 0;
}

unsigned
restore_rtl_threading ()
{
  if (get_function_info ().rtl_threading_disabled)
    flag_thread_jumps = 1;
  return 0;
}
