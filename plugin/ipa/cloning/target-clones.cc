/* Target clones (function multiversioning) for AVX2: the transformation
   `twin', and the tuning setting avx2=.

   After inlining, the body of a function is cloned twice, as NAME.avx2.N and
   NAME.plain.N, and is replaced by a dispatcher that jumps to the clone that
   the processor can run.  The AVX2 clone uses neither FMA nor LZCNT, which
   would change results.  optimize/ipa/target-clones.c selects the functions,
   and target-clone-checks.cc checks that cloning them is unobservable.  */

#include "plugin/ipa/cloning/target-clones.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/arguments.h"
#include "plugin/export/export.h"
#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/ipa/cloning/dispatcher.h"
#include "plugin/ipa/cloning/target-clone-checks.h"
#include "plugin/ipa/cloning/trip-condition.h"
#include "plugin/ipa/recursion.h"
#include "plugin/output/remarks.h"
#include "plugin/tuning/tuning.h"

extern "C"
{
#include "ir/function-profile.h"
#include "optimize/failure-reason.h"
#include "optimize/ipa/target-clones.h"
#include "optimize/transformations.h"
#include "optimize/tuning/settings.h"
#include "predictor/model.h"
#include "support/memory.h"
}

#ifdef OPTION_MASK_ISA_AVX2

/* The width of a YMM register.  */
static const int avx2_vector_bits = 256;

/* Make CLONE call itself instead of ORIGINAL, so that GCC can still eliminate
   tail recursion.  */
static void
redirect_recursive_calls (cgraph_node *clone, const cgraph_node *original)
{
  basic_block bb;

  push_cfun (DECL_STRUCT_FUNCTION (clone->decl));
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      if (gcall *call = dyn_cast<gcall *> (gsi_stmt (gsi)))
        if (gimple_call_fndecl (call)
            && recursive_call_p (original->decl, gimple_call_fndecl (call)))
          {
            gimple_call_set_fndecl (call, clone->decl);
            update_stmt (call);
          }
  update_ssa (TODO_update_ssa_only_virtuals);
  free_dominance_info (CDI_DOMINATORS);
  cgraph_edge::rebuild_edges ();
  pop_cfun ();
}

/* Return a new clone of NODE, with SUFFIX in its name.  */
static cgraph_node *
create_clone (cgraph_node *node, const char *suffix)
{
  cgraph_node *clone = node->create_version_clone_with_body (
      vNULL, nullptr, nullptr, nullptr, nullptr, suffix);

  clone->frequency = node->frequency;
  if (get_function_info (node->decl).has_inlined_callees)
    get_function_info (clone->decl).has_inlined_callees = true;
  if (DECL_ONE_ONLY (node->decl))
    {
      clone->add_to_same_comdat_group (node);
      node->calls_comdat_local = true;
    }
  redirect_recursive_calls (clone, node);
  return clone;
}

/* GCC omits vzeroupper under -fno-expensive-optimizations, but the callers and
   callees of FNDECL are compiled for SSE, which is slow while the upper halves
   of the YMM registers are dirty.  */
static void
enable_vzeroupper (tree fndecl)
{
  tree &target_node = DECL_FUNCTION_SPECIFIC_TARGET (fndecl);
  gcc_options values = global_options, set_by_user = global_options_set;

  if (TREE_TARGET_OPTION (target_node)->x_target_flags & MASK_VZEROUPPER)
    return;
  cl_target_option_restore (&values, &set_by_user,
                            TREE_TARGET_OPTION (target_node));
  values.x_target_flags |= MASK_VZEROUPPER;
  target_node = build_target_option_node (&values, &set_by_user);
}

/* Compile FNDECL for AVX2, with vectors of VECTOR_BITS unless the user has set
   -mprefer-vector-width.  */
static void
enable_avx2 (tree fndecl, int vector_bits)
{
  static const char extensions[] = "avx2,bmi,bmi2";
  char *text
      = global_options_set.x_prefer_vector_width_type
            ? sp_copy_string (extensions)
            : sp_format ("%s,prefer-vector-width=%d", extensions, vector_bits);
  tree arguments
      = build_tree_list (NULL_TREE, build_string (strlen (text) + 1, text));

  add_attribute (fndecl, "target", arguments);
  get_function_info (fndecl).mark_target_clone ();
  targetm.target_option.valid_attribute_p (fndecl, NULL_TREE, arguments, 0);
  free (text);
  enable_vzeroupper (fndecl);
}

/* Whether the compiler's host can run an AVX2 clone.  */
static bool
host_supports_avx2_p ()
{
#ifdef __x86_64__
  return __builtin_cpu_supports ("popcnt") && __builtin_cpu_supports ("avx2")
         && __builtin_cpu_supports ("bmi") && __builtin_cpu_supports ("bmi2");
#else
  return false;
#endif
}

/* Return the vector width that the tuning requests for NODE, or 0.  */
static int
get_tuned_vector_bits (cgraph_node *node)
{
  return get_tuned_integer (node->decl, "avx2=", 0);
}

/* Whether the planner is to be asked about NODE.  That needs measured counts,
   or the random model, which is for testing.  */
static bool
has_suitable_profile_p (cgraph_node *node)
{
  return opt_for_fn (node->decl, optimize) >= 2
         && get_function_info (node->decl).get_hotness () > 0
         && !(options.skipped >> SP_TRANSFORM_TARGET_CLONES & 1)
         && (node->count.ipa ().nonzero_p ()
             || options.model.kind == SP_MODEL_RANDOM);
}

/* Ask the planner whether the current function should be cloned.  */
static sp_failure_reason
check_profitability ()
{
  exported_function function;
  sp_function_profile profile = read_function_profile (function);
  sp_failure_reason failure
      = sp_check_target_clone (&function.graph, &profile, TARGET_POPCNT);

  sp_function_profile_free (&profile);
  return failure;
}

static void
dump_failure (cgraph_node *node, sp_failure_reason failure)
{
  if (dump_enabled_p ())
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, get_function_location (),
                     "staticprof: no target clone of %s for AVX2: %s\n",
                     node->name (), sp_format_failure_reason (failure).text);
}

/* Create the target clones of NODE, the current function, if that is possible,
   and either profitable or requested by the tuning.  */
static void
clone_function (cgraph_node *node)
{
  int tuned_bits = get_tuned_vector_bits (node);

  /* A candidate of `staticprof tune' runs only on the host, and cannot define
     the dispatcher's cache variable.  It gets only the clone that would
     run.  */
  bool is_tuning_candidate = options.omit_file;

  if (!tuned_bits
      && (!transformation_enabled_p (SP_TRANSFORM_TARGET_CLONES)
          || !transformation_requested_p (SP_TRANSFORM_VECTORIZATION)))
    return;

  sp_failure_reason failure
      = tuned_bits ? sp_accept () : check_profitability ();
  if (!sp_failed_p (failure))
    failure = check_target_cloning (node);
  if (sp_failed_p (failure))
    return dump_failure (node, failure);
  if ((is_tuning_candidate && !host_supports_avx2_p ())
      || !consume_transformation_limit ())
    return;
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_function_location (),
                     "staticprof: target clone of %s for AVX2\n",
                     node->name ());

  cgraph_node *avx2_clone = create_clone (node, "avx2");
  enable_avx2 (avx2_clone->decl, tuned_bits ? tuned_bits : avx2_vector_bits);

  /* The other tuned settings were measured only together with AVX2.  */
  if (tuned_p (node->decl))
    set_tuned_settings (node->decl, sp_settings ());
  if (is_tuning_candidate)
    return replace_body_with_dispatcher (avx2_clone, nullptr, NULL_TREE);

  cgraph_node *default_clone = create_clone (node, "plain");
  tree condition = tuned_bits ? NULL_TREE : build_long_call_condition ();

  get_function_info (default_clone->decl).handles_short_calls = condition;
  replace_body_with_dispatcher (avx2_clone, default_clone, condition);
}

static auto_vec<cgraph_node *>
find_candidates ()
{
  auto_vec<cgraph_node *> nodes;
  cgraph_node *node;

  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (!node->inlined_to && !DECL_EXTERNAL (node->decl)
        && (get_tuned_vector_bits (node) || has_suitable_profile_p (node))
        && may_optimize_p (node->decl))
      nodes.safe_push (node);
  return nodes;
}

/* Inlining copies the bodies of callees, so it must be complete before any
   body is replaced.  This is a pass of its own because get_body ends the
   -fopt-info output of the pass that calls it.  */
unsigned
materialize_clone_candidates ()
{
  for (cgraph_node *node : find_candidates ())
    node->get_body ();
  return 0;
}

/* Return CANDIDATES without the recursive functions, whose stack frames the
   wider vectors would enlarge, unless the tuning requests a clone.  */
static auto_vec<cgraph_node *>
filter_recursive_functions (const vec<cgraph_node *> &candidates)
{
  auto_vec<cgraph_node *> nodes, order (symtab->cgraph_count + 1);

  if (candidates.is_empty ())
    return nodes;
  ipa_reduced_postorder (order.address (), true, nullptr);
  for (cgraph_node *node : candidates)
    if (get_tuned_vector_bits (node) || !in_cycle_p (node))
      nodes.safe_push (node);
  ipa_free_postorder_info ();
  return nodes;
}

unsigned
create_target_clones ()
{
  for (cgraph_node *node : filter_recursive_functions (find_candidates ()))
    {
      push_cfun (DECL_STRUCT_FUNCTION (node->decl));
      clone_function (node);
      pop_cfun ();
    }
  return 0;
}

#else /* Only x86 has target clones.  */

unsigned
materialize_clone_candidates ()
{
  return 0;
}

unsigned
create_target_clones ()
{
  return 0;
}

#endif
