/* The early stage: one IPA pass after GCC's `profile'.

   It visits the functions bottom-up in the call graph.  For each, it exports
   the graph, estimates the profile from the model and any measured counts, and
   then either inserts probes, or writes the profile into the IL and applies
   the early transformations.  Probes, features and counts all see the same CFG
   here, in every mode, and the results are in the IL before LTO streams
   it.  */

#include "plugin/annotate/early-stage.h"

#include "plugin/annotate/full-export.h"
#include "plugin/annotate/function-profile.h"
#include "plugin/annotate/measured-profile.h"
#include "plugin/annotate/size-limit.h"
#include "plugin/arguments.h"
#include "plugin/export/call-graph.h"
#include "plugin/export/export.h"
#include "plugin/function-info.h"
#include "plugin/function-options.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/gimple/loops/versioning.h"
#include "plugin/ifcvt/constant-time.h"
#include "plugin/instrument/instrument.h"
#include "plugin/ipa/call-graph.h"
#include "plugin/ipa/cloning/context-clones.h"
#include "plugin/ipa/hotness.h"
#include "plugin/ipa/promotion/indirect-call-promotion.h"
#include "plugin/ipa/promotion/isolated-callees.h"
#include "plugin/libcalls/copy-size.h"
#include "plugin/libcalls/length-histograms.h"
#include "plugin/output/build-note.h"
#include "plugin/output/files.h"
#include "plugin/output/function-order.h"
#include "plugin/output/gcov.h"
#include "plugin/output/notes.h"
#include "plugin/tuning/tuning.h"
#include "plugin/tuning/unit-description.h"
#include "plugin/verify.h"

extern "C"
{
#include "ir/cfg.h"
#include "ir/function-profile.h"
#include "ir/verify.h"
#include "optimize/annotation/blend.h"
#include "optimize/annotation/block-counts.h"
#include "optimize/annotation/hot-threshold.h"
#include "optimize/ipa/inliner-setup.h"
#include "optimize/ipa/recursion.h"
#include "predictor/features/callee-summaries.h"
#include "predictor/model.h"
#include "predictor/predict.h"
#include "profile/record.h"
#include "profile/verify.h"
}

/* The data that the stage keeps from one function to the next.  */
struct early_stage_state
{
  measured_profile measured;
  function_positions positions;
  sp_callee_summaries callees = {};
};

/* Whether the stage has work for FNDECL.  */
static bool
needs_processing_p (tree fndecl)
{
  if (instrumenting_early_p ())
    return instrumentable_p (fndecl);
  return may_optimize_p (fndecl)
         || ((options.emit_directory || options.graphs_directory)
             && !function_excluded_p (fndecl)
             && !get_function_info (fndecl).too_large_p ());
}

/* Return the functions to process, callees first.  */
static auto_vec<cgraph_node *>
collect_functions ()
{
  auto_vec<cgraph_node *> nodes;

  for (cgraph_node *node : get_bottom_up_order ())
    if (has_ssa_body_p (node) && needs_processing_p (node->decl))
      nodes.safe_push (node);
  return nodes;
}

/* Whether a callee with whole-program counts is likely to be inlined into
   NODE.  If ONLY_CALLER, consider only callees that have no other caller.  */
static bool
inlines_hot_callee_p (cgraph_node *node, bool only_caller)
{
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    {
      cgraph_node *callee = call->callee->ultimate_alias_target ();
      bool is_only_call = callee->callers == call && !call->next_caller;

      if (callee->count.ipa ().nonzero_p () && (is_only_call || !only_caller)
          && (DECL_DECLARED_INLINE_P (callee->decl)
              || (is_only_call && !TREE_PUBLIC (callee->decl))))
        return true;
    }
  return false;
}

/* The profile of a function, and how it was obtained.  */
struct profile_estimate
{
  sp_function_profile profile;
  sp_profile_source source;

  /* Whether weak evidence was blended with the prediction and, if so, whether
     it has shown the function to be hot.  */
  bool is_blended, is_measured_hot;
};

static void
record_profile_source (sp_profile_source source)
{
  function_info &info = get_function_info ();

  info.has_profile = true;
  info.profile_source = source;
}

/* Annotate FUNCTION, the body of NODE, with the profile in ESTIMATE, and apply
   the early transformations.  */
static void
optimize_function (cgraph_node *node, const exported_function &function,
                   const profile_estimate &estimate)
{
  const sp_function_profile &profile = estimate.profile;
  sp_profile_source source = estimate.source;

  redirect_calls_to_clones (node);

  bool whole_program
      = !gcc_has_feedback_p ()
        && (estimate.is_blended ? estimate.is_measured_hot
                                : sp_needs_whole_program_counts_p (
                                      &function.graph, &profile, source,
                                      inlines_hot_callee_p (node, false)));

  describe_function_identity (function.graph.identity);
  attach_tuning (function.graph.identity);
  record_profile_source (source);
  check_caller_independence ();
  get_function_info ().set_register_pressure (
      sp_get_spilling_pressure (&function.graph));
  if (dump_enabled_p ())
    dump_function_profile (function, profile, sp_get_source_name (source));
  if (source != SP_SOURCE_GUESSED)
    write_function_profile (function, profile, whole_program);

  auto_vec<planned_version> versions = plan_versions (function, profile);
  attach_length_histograms (function, profile);
  specialize_copy_sizes (function, profile);
  promote_indirect_calls (function, profile);
  apply_versions (function, profile, versions);

  /* The link may lack the plugin, and with it the late stage.  */
  if (flag_generate_lto)
    keep_ifcvt_candidates_hot ();
  enable_gcc_transformations (sp_select_early_transformations (
      &function.graph, &profile, !whole_program && !gcc_has_feedback_p ()));
}

/* Return the source of the current function's profile.  RECORD has its
   measured counts, or is null.  */
static sp_profile_source
classify_profile_source (const sp_record *record)
{
  if (record && sp_record_executed_p (record))
    return record->block_counts ? SP_SOURCE_MATCHED : SP_SOURCE_MEASURED;
  return options.model.kind == SP_MODEL_GCC ? SP_SOURCE_GUESSED
                                            : SP_SOURCE_PREDICTED;
}

/* Estimate the profile of GRAPH, the body of NODE, from the model and any
   counts in STATE.  */
static profile_estimate
estimate_profile (early_stage_state &state, cgraph_node *node,
                  const sp_graph &graph)
{
  const sp_profile &records = state.measured.records;
  const sp_record *record = state.measured.find_counts (graph);
  profile_estimate result = {};

  CHECKING_VERIFY (sp_verify_counts, &graph, record);
  result.is_blended = sp_weak_evidence_p (&records, record);
  result.profile = sp_estimate_profile (&graph, &options.model, &state.callees,
                                        result.is_blended ? nullptr : record,
                                        sp_select_hot_threshold (&records));
  if (result.is_blended)
    {
      const sp_weak_evidence evidence
          = { record, &records, inlines_hot_callee_p (node, true) };
      sp_blend_result blend = sp_blend_counts (
          &result.profile, &graph, &evidence, &sp_fitted_blend_constants);

      result.is_measured_hot = blend == SP_BLEND_HOT;

      /* A function that a workload executed counts as measured, however thin
         that is, because `audit --min-measured' tests for a matching profile.
       */
      if (blend == SP_BLEND_UNCHANGED && record->from_tests)
        record = nullptr;
    }
  result.source = classify_profile_source (record);
  return result;
}

/* Estimate the profile of FUNCTION, the current one, and instrument or
   optimize it.  */
static void
process_function (early_stage_state &state, const exported_function &function)
{
  cgraph_node *node = cgraph_node::get (current_function_decl);

  /* Under -fprofile-use, GCC has counts of its own.  */
  bool has_gcov_counts = profile_status_for_fn (cfun) == PROFILE_READ;
  profile_estimate result
      = has_gcov_counts ? profile_estimate{ read_function_profile (function),
                                            SP_SOURCE_MEASURED, false, false }
                        : estimate_profile (state, node, function.graph);
  sp_function_profile &profile = result.profile;
  sp_profile_source source = result.source;

  CHECKING_VERIFY (sp_verify_function_profile, &function.graph, &profile);
  if (has_gcov_counts)
    record_profile_source (source);
  if (has_gcov_counts && options.emit_directory)
    emit_gcov_counts (function);
  if (options.mode != SP_MODE_INSTRUMENT_INLINED
      && !context_clone_p (node->decl))
    write_function_notes (
        function, emit_function_profile (function.graph, profile, source),
        state.callees);
  if (instrumenting_early_p ())
    instrument_function (function, profile);
  else if (!has_gcov_counts && may_optimize_p (node->decl)
           && profile_status_for_fn (cfun) == PROFILE_GUESSED
           && !function.blocks[SP_ENTRY]->count.ipa_p ())
    {
      state.positions.assign_position (function.graph.identity);
      if (sp_cycle_member_p (&state.measured.records.cycle_members,
                             &function.graph.identity))
        get_function_info ().mark_recursive ();
      optimize_function (node, function, result);
    }
  sp_function_profile_free (&profile);
}

/* Report an error and return false if the requested instrumentation is
   impossible.  */
static bool
check_instrumentation_support ()
{
  if (options.mode == SP_MODE_INSTRUMENT_INLINED && flag_generate_lto)
    error_at (UNKNOWN_LOCATION,
              "staticprof: %<instrument=inlined%> cannot count after the "
              "inlining of an LTO link; build without %<-flto%>");
  else if (instrumenting_p () && !can_instrument_p ())
    error_at (
        UNKNOWN_LOCATION,
        "staticprof: only 64-bit x86 Linux programs can be "
        "instrumented; build for that target, or without %<instrument%>");
  else
    return true;
  return false;
}

unsigned
run_early_stage ()
{
  if (!check_instrumentation_support ())
    return 0;
  mark_large_functions ();

  early_stage_state state;
  auto_vec<cgraph_node *> nodes = collect_functions ();
  if (options.profile_path
      && (optimize || options.strict || options.emit_directory))
    state.measured.read (nodes);
  state.positions.add_order (state.measured.records.function_order);
  create_context_clones (state.measured.records, nodes);
  compute_call_graph_info (nodes);
  for (cgraph_node *node : nodes)
    {
      push_cfun (DECL_STRUCT_FUNCTION (node->decl));
      process_full_export ([&] (const exported_function &function)
                             { process_function (state, function); });
      pop_cfun ();
    }
  free_call_graph_info ();
  release_context_clones ();
  sp_callee_summaries_free (&state.callees);
  emit_build_note ();
  if (instrumenting_early_p ())
    finish_instrumenting ();
  state.measured.check_coverage ();
  finish_whole_program_counts ();
  if (options.mode != SP_MODE_INSTRUMENT_INLINED)
    write_output_files ();

  return 0;
}
