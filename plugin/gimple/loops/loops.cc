/* Apply the plan of optimize/loops/loops.c, mostly by setting GCC's options
   for the function and fields of its loops.  */

#include "plugin/gimple/loops/loops.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/export/export.h"
#include "plugin/function-info.h"
#include "plugin/function-options.h"
#include "plugin/gating.h"
#include "plugin/gcc/asm-statements.h"
#include "plugin/gcc/functions.h"
#include "plugin/gimple/loops/cost-model.h"
#include "plugin/output/remarks.h"
#include "plugin/tuning/tuning.h"
#include "plugin/verify.h"

extern "C"
{
#include "optimize/loops/loops.h"
#include "optimize/loops/verify-loop-plans.h"
#include "optimize/params.h"
}

static dump_user_location_t
get_latch_location (class loop *loop)
{
  return get_edge_location (loop_latch_edge (loop));
}

/* Ask GCC to perform UNROLLING, unless a pragma or an option of the user
   controls the loop.  */
static void
request_unrolling (const exported_function &function,
                   const sp_unrolling &unrolling)
{
  basic_block header = function.blocks[unrolling.header];

  if (!transformation_enabled_p (SP_TRANSFORM_COMPLETE_UNROLLING)
      || header->loop_father->header != header || header->loop_father->unroll
      || !consume_transformation_limit ())
    return;
  header->loop_father->unroll = unrolling.trips;
  get_function_info ().has_duplicated_loops = true;
  if (dump_enabled_p ())
    dump_printf_loc (
        MSG_NOTE, get_latch_location (header->loop_father),
        "staticprof: unroll-fully enabled for a loop of %d iterations\n",
        unrolling.trips);
}

static void
dump_rejected_unrollings (const exported_function &function,
                          const sp_loop_plan &plan)
{
  if (!dump_enabled_p ()
      || !transformation_enabled_p (SP_TRANSFORM_COMPLETE_UNROLLING))
    return;
  for (int i = 0; i < plan.n_rejected_unrollings; i++)
    {
      const sp_rejected_loop &rejected = plan.rejected_unrollings[i];
      basic_block header = function.blocks[rejected.header];

      if (header->loop_father->header == header)
        dump_printf_loc (MSG_MISSED_OPTIMIZATION,
                         get_latch_location (header->loop_father),
                         "staticprof: no complete unrolling: %s\n",
                         sp_format_failure_reason (rejected.failure).text);
    }
}

/* Whether BRANCH guards a library call with a side effect, as does the test
   that GCC inserts before a `sqrt' that may set errno.  No vectorized loop
   contains such a branch.  */
static bool
guards_call_p (gimple *branch)
{
  for (edge e : gimple_bb (branch)->succs)
    {
      gimple *first = gsi_stmt (gsi_start_nondebug_after_labels_bb (e->dest));

      if (first && single_pred_p (e->dest)
          && !loop_exit_edge_p (e->src->loop_father, e)
          && gimple_call_builtin_p (first, BUILT_IN_NORMAL)
          && gimple_vdef (first))
        return true;
    }
  return false;
}

bool
quiet_fp_comparison_p (gimple *stmt)
{
  tree_code code = is_gimple_assign (stmt) ? gimple_assign_rhs_code (stmt)
                   : is_a<gcond *> (stmt)  ? gimple_cond_code (stmt)
                                           : ERROR_MARK;

  return flag_trapping_math
         && (code == UNLT_EXPR || code == UNLE_EXPR || code == UNGT_EXPR
             || code == UNGE_EXPR)
         && !(is_a<gcond *> (stmt) && guards_call_p (stmt));
}

/* Make the vectorizer use its ORIGINAL options for the loop of EXEMPTION.  */
static void
exempt_loop (const exported_function &function,
             const sp_rejected_loop &exemption,
             const vectorizer_options &original)
{
  class loop *loop = function.blocks[exemption.header]->loop_father;

  if (loop_outer (loop) && !loop->force_vectorize
      && keep_vectorizer_options (loop, original) && dump_enabled_p ())
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, get_latch_location (loop),
                     "staticprof: no dynamic cost model: %s\n",
                     sp_format_failure_reason (exemption.failure).text);
}

/* Set the options for the GCC transformations in PLAN.  */
static void
apply_gcc_options (const exported_function &function, const sp_loop_plan &plan)
{
  const unsigned vectorization = 1U << SP_TRANSFORM_VECTORIZATION;
  unsigned selected = plan.transformations & vectorization;
  vectorizer_options original;

  if (get_function_info ().handles_short_calls)
    return;

  get_function_info ().peeling_planned
      = plan.transformations >> SP_TRANSFORM_LOOP_PEELING & 1;

  /* The very cheap model allows no vector epilogue, so a loop that fills only
     half an AVX2 vector would stay scalar, unlike under plain GCC.  */
  if (get_function_info ().target_clone_p ())
    original.allow_vector_epilogues ();

  bool vectorizes_all
      = get_tuned_integer (current_function_decl, "vectorize-all=", 0);
  bool exemptions_are_exact = has_vector_costs_hook && !vectorizes_all;
  if (!selected || (plan.has_protected_loops && !exemptions_are_exact)
      || any_stmt_p (quiet_fp_comparison_p)
      || !enable_gcc_transformations (selected) || vectorizes_all)
    return;
  for (int i = 0; i < plan.n_exemptions; i++)
    exempt_loop (function, plan.exemptions[i], original);
  if (plan.has_protected_loops)
    exempt_future_loops ();
}

/* Pass the result of each multiplication in RECURRENCES through an empty asm,
   which no vectorizer can handle.  Return whether that was done.  */
static bool
keep_recurrences_scalar (const exported_function &function,
                         const sp_recurrence_loop &recurrences)
{
  basic_block header = function.blocks[recurrences.header];
  class loop *loop = header->loop_father;

  if (!transformation_enabled_p (SP_TRANSFORM_SCALAR_RECURRENCES)
      || function_options_fixed_p (current_function_decl)
      || loop->header != header || loop->inner
      || cfun->has_force_vectorize_loops || !consume_transformation_limit ())
    return false;
  for (int i = 0; i < recurrences.n_multiplications; i++)
    {
      gimple *stmt = function.stmts[recurrences.multiplications[i]];
      gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
      tree result = gimple_assign_lhs (stmt);

      gimple_assign_set_lhs (stmt, make_ssa_name (TREE_TYPE (result)));
      gsi_insert_after (&gsi,
                        build_opaque_copy (result, gimple_assign_lhs (stmt)),
                        GSI_NEW_STMT);
    }
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_latch_location (loop),
                     "staticprof: recurrences kept scalar: %d\n",
                     recurrences.n_multiplications);
  return true;
}

static sp_loop_plan
plan_loops (const exported_function &function,
            const sp_function_profile &profile)
{
  int max_unrolled_size = get_tuned_integer (
      current_function_decl, "unrolling=", sp_params.unroll_max_size);
  sp_loop_plan plan
      = sp_plan_loops (&function.graph, &profile, max_unrolled_size);

  CHECKING_VERIFY (sp_verify_loop_plan, &function.graph, &plan);
  return plan;
}

unsigned
plan_loop_optimizations ()
{
  if (optimize_function_for_size_p (cfun))
    return 0;

  exported_function function (EXPORT_TRIP_COUNTS);
  sp_function_profile profile = read_function_profile (function);
  sp_loop_plan plan = plan_loops (function, profile);
  bool changed = false;

  apply_gcc_options (function, plan);
  dump_rejected_unrollings (function, plan);
  for (int i = 0; i < plan.n_unrollings; i++)
    request_unrolling (function, plan.unrollings[i]);
  for (int i = 0; i < plan.n_recurrence_loops; i++)
    changed |= keep_recurrences_scalar (function, plan.recurrence_loops[i]);
  sp_loop_plan_free (&plan);
  sp_function_profile_free (&profile);
  if (!changed)
    return 0;

  scev_reset ();
  return TODO_cleanup_cfg;
}
