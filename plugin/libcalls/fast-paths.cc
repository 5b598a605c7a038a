/* Collect the library calls of a function, have optimize/libcalls/fast-paths.c
   plan them, and build each fast path.

   The pass is the last to change GIMPLE.  GCC has then folded the calls and
   issued its warnings about them, and no jump threading can duplicate an
   if-conversion candidate along a fast path.  */

#include "plugin/libcalls/fast-paths.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/export/export.h"
#include "plugin/export/statements.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/libcalls/stream-buffers.h"
#include "plugin/libcalls/formats.h"
#include "plugin/libcalls/length-histograms.h"
#include "plugin/libcalls/library-functions.h"
#include "plugin/libcalls/scans.h"
#include "plugin/libcalls/short-copies.h"
#include "plugin/verify.h"

extern "C"
{
#include "optimize/libcalls/fast-paths.h"
#include "optimize/libcalls/verify-fast-paths.h"
}

/* Indexed by sp_library_family.  */
static const struct
{
  sp_transformation_id id;
  const char *rejected_remark;
} family_transformations[SP_N_LIBRARY_FAMILIES]
    = { { SP_TRANSFORM_FIRST_BYTE, "first byte not tested first" },
        { SP_TRANSFORM_SHORT_COPY, "short sizes not expanded inline" },
        { SP_TRANSFORM_FORMAT, "format not expanded inline" },
        { SP_TRANSFORM_STDIO, "stream buffer not accessed inline" } };

/* Whether STMT calls a function whose transformation is enabled.  A copy of a
   constant size is left to GCC, and a variable set to the library.  */
static bool
fast_path_candidate_p (gimple *stmt)
{
  sp_library_function function = get_library_function (stmt);
  sp_library_family family = sp_library_functions[function].family;

  return function != SP_LIBRARY_OTHER
         && (!sp_set_lookup_p (function) || get_literal_set (stmt, function))
         && (family != SP_FAMILY_COPY
             || TREE_CODE (gimple_call_arg (stmt, SIZE_ARGUMENT)) == SSA_NAME)
         && transformation_enabled_p (family_transformations[family].id);
}

/* Return how much of its first operand the statement USER uses.  */
static sp_result_use
classify_test (gimple *user)
{
  tree_code code = ERROR_MARK;
  tree rhs = NULL_TREE;

  if (is_a<gcond *> (user))
    code = gimple_cond_code (user), rhs = gimple_cond_rhs (user);
  else if (is_gimple_assign (user))
    code = gimple_assign_rhs_code (user), rhs = gimple_assign_rhs2 (user);
  if (TREE_CODE_CLASS (code) != tcc_comparison || !integer_zerop (rhs))
    return SP_RESULT_VALUE;
  return code == EQ_EXPR || code == NE_EXPR ? SP_RESULT_ZERO_TEST
                                            : SP_RESULT_SIGN_TEST;
}

/* Whether USE, an argument of a PHI, is reached only if the branch after CALL
   has found its result to be zero.  GCC's `uncprop' puts the result there in
   place of the constant.  */
static bool
use_of_zero_result_p (gcall *call, use_operand_p use)
{
  gphi *phi = dyn_cast<gphi *> (USE_STMT (use));
  gcond *branch
      = dyn_cast<gcond *> (gsi_stmt (gsi_last_bb (gimple_bb (call))));

  if (!phi || !branch || gimple_cond_lhs (branch) != gimple_call_lhs (call)
      || classify_test (branch) != SP_RESULT_ZERO_TEST)
    return false;

  edge incoming = gimple_phi_arg_edge (phi, PHI_ARG_INDEX_FROM_USE (use));
  edge zero_edge, nonzero_edge;
  extract_true_false_edges_from_block (gimple_bb (call), &zero_edge,
                                       &nonzero_edge);
  if (gimple_cond_code (branch) == NE_EXPR)
    zero_edge = nonzero_edge;
  return incoming == zero_edge
         || (single_pred_p (zero_edge->dest)
             && dominated_by_p (CDI_DOMINATORS, incoming->src,
                                zero_edge->dest));
}

static sp_result_use
classify_result_use (gcall *call)
{
  sp_result_use result_use = SP_RESULT_UNUSED;
  imm_use_iterator iterator;
  use_operand_p use;

  if (tree result = gimple_call_lhs (call))
    FOR_EACH_IMM_USE_FAST (use, iterator, result)
  if (!is_gimple_debug (USE_STMT (use)) && !use_of_zero_result_p (call, use))
    result_use = MAX (result_use, classify_test (USE_STMT (use)));
  return result_use;
}

/* Check the conditions on CALL, which is to FUNCTION, that all families
   share.  */
static sp_failure_reason
check_library_call (gcall *call, sp_library_function function)
{
  /* Sanitizers and fuzzers intercept the call.  */
  if (flag_sanitize || flag_sanitize_coverage)
    return sp_reject ("a sanitizer must see the call");
  if (flag_harden_compares || flag_harden_conditional_branches)
    return sp_reject ("the guards would not be hardened");
  if (builtin_disabled_p (sp_library_functions[function].name))
    return sp_reject ("the built-in function is disabled");
  if (unit_defines_p (sp_library_functions[function].name)
      || unit_defines_p (IDENTIFIER_POINTER (
          DECL_ASSEMBLER_NAME (gimple_call_fndecl (call)))))
    return sp_reject ("the unit defines the function");
  if (lookup_library_symbol (gimple_call_fndecl (call)) != function)
    return sp_reject ("an asm label renames the function");
  if (!can_add_fast_path_p (call))
    return sp_reject ("the call cannot be bypassed");
  return sp_accept ();
}

/* Return the facts about statement STMT_INDEX of FUNCTION.  */
static sp_library_call
describe_library_call (const exported_function &function, int stmt_index,
                       bool frame_pointer_available)
{
  gcall *call = as_a<gcall *> (function.stmts[stmt_index]);
  sp_library_call facts = {};

  facts.stmt = stmt_index;
  facts.function = get_library_function (call);
  facts.failure = check_library_call (call, facts.function);
  if (sp_failed_p (facts.failure))
    return facts;
  facts.result_use = classify_result_use (call);
  facts.is_in_callback
      = cgraph_node::get (current_function_decl)->address_taken;
  facts.lengths = read_length_histogram (call);
  if (sp_get_call_family (&facts) == SP_FAMILY_SCAN)
    facts.failure = check_scan (facts);
  else if (sp_get_call_family (&facts) == SP_FAMILY_COPY)
    describe_copy (call, facts);
  else if (sp_get_call_family (&facts) == SP_FAMILY_STREAM)
    facts.failure = check_stream_access (call, facts.function);
  else
    facts.failure = describe_format (call, facts, frame_pointer_available);
  return facts;
}

/* Report the decision PLAN about CALL.  */
static void
dump_library_call (gcall *call, const sp_library_call &plan)
{
  sp_library_family family = sp_get_call_family (&plan);
  const char *name = sp_library_functions[plan.function].name;

  if (sp_failed_p (plan.failure))
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, call, "staticprof: %s: %s\n",
                     family_transformations[family].rejected_remark,
                     sp_format_failure_reason (plan.failure).text);
  else if (family == SP_FAMILY_SCAN)
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, call,
                     "staticprof: first byte tested first in %s, to a depth "
                     "of %d\n",
                     name, plan.scan.depth);
  else if (family == SP_FAMILY_FORMAT)
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, call,
                     "staticprof: format of %s expanded inline\n", name);
  else if (family == SP_FAMILY_STREAM)
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, call,
                     "staticprof: stream buffer accessed inline for %s\n",
                     name);
  else
    for (int i = 0; i < plan.copy.n_ranges; i++)
      dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, call,
                       "staticprof: short %s of %d to %d bytes expanded "
                       "inline\n",
                       name, plan.copy.ranges[i].min, plan.copy.ranges[i].max);
}

/* Return the edge of FUNCTION to which a mismatch in the scan PLAN may jump,
   or null.  */
static edge
get_unequal_edge (const exported_function &function,
                  const sp_library_call &plan)
{
  gimple_stmt_iterator next = gsi_for_stmt (function.stmts[plan.stmt]);

  if (plan.scan.unequal_edge == SP_NONE)
    return nullptr;

  /* No statement may be bypassed, not even a clobber.  The fast path of a
     later call has split the block.  */
  edge unequal = function.edges[plan.scan.unequal_edge];
  gsi_next_nondebug (&next);
  return gsi_bb (next) == unequal->src && is_a<gcond *> (gsi_stmt (next))
             ? unequal
             : nullptr;
}

static void
build_fast_path (const exported_function &function,
                 const sp_library_call &plan)
{
  sp_library_family family = sp_get_call_family (&plan);
  edge unequal_edge
      = family == SP_FAMILY_SCAN ? get_unequal_edge (function, plan) : nullptr;
  fast_path_builder builder (as_a<gcall *> (function.stmts[plan.stmt]));

  if (family == SP_FAMILY_SCAN)
    build_scan (builder, plan, unequal_edge);
  else if (family == SP_FAMILY_COPY)
    build_short_copy (builder, plan);
  else if (family == SP_FAMILY_STREAM)
    build_stream_access (builder, plan.function);
  else
    build_formatted_output (builder, plan);
}

/* Return the planned library calls of FUNCTION.  */
static auto_vec<sp_library_call>
plan_library_calls (const exported_function &function)
{
  sp_function_profile profile = read_function_profile (function);
  bool frame_pointer_available = frame_pointer_available_p ();
  auto_vec<sp_library_call> calls;

  calculate_dominance_info (CDI_DOMINATORS);
  for (int s = 0; s < function.graph.n_stmts; s++)
    if (fast_path_candidate_p (function.stmts[s]))
      calls.safe_push (
          describe_library_call (function, s, frame_pointer_available));
  sp_plan_fast_paths (&function.graph, &profile, calls.address (),
                      (int)calls.length (), get_growth_percent ());
  sp_function_profile_free (&profile);
  return calls;
}

unsigned
add_library_fast_paths ()
{
  /* Most functions have no candidate, and need not be exported.  */
  if (optimize_function_for_size_p (cfun)
      || !any_stmt_p (fast_path_candidate_p))
    return 0;

  exported_function function;
  auto_vec<sp_library_call> calls = plan_library_calls (function);
  bool changed = false;

  /* The statements of a block are in order.  Going backward, each is moved to
     a new block only once.  */
  for (unsigned i = calls.length (); i-- > 0;)
    {
      const sp_library_call &plan = calls[i];
      bool is_planned = sp_fast_path_planned_p (&plan);

      CHECKING_VERIFY (sp_verify_fast_path, &function.graph, &plan);
      if (is_planned && !consume_transformation_limit ())
        break;
      if (plan.is_hot && dump_enabled_p ())
        dump_library_call (as_a<gcall *> (function.stmts[plan.stmt]), plan);
      if (is_planned)
        build_fast_path (function, plan);
      changed |= is_planned;
    }
  if (!changed)
    return 0;
  finish_fast_paths ();
  loops_state_set (LOOPS_NEED_FIXUP);
  return TODO_cleanup_cfg;
}
