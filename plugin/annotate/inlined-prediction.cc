/* The second stage of prediction.  After inlining, the network sees a callee's
   code in its caller, with the caller's arguments, and refines the
   probabilities.  `instrument=inlined' inserts its probes at the same point,
   to collect training data for this stage.  */

#include "plugin/annotate/inlined-prediction.h"

#include "plugin/annotate/full-export.h"
#include "plugin/annotate/function-profile.h"
#include "plugin/arguments.h"
#include "plugin/export/export.h"
#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/instrument/instrument.h"
#include "plugin/ipa/hotness.h"
#include "plugin/output/files.h"
#include "plugin/verify.h"

extern "C"
{
#include "ir/function-profile.h"
#include "ir/verify.h"
#include "predictor/predict.h"
#include "profile/record.h"
}

/* Whether any of the current function's probabilities comes from measured
   counts.  */
static bool
has_measured_probabilities_p ()
{
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    if (EDGE_COUNT (bb->succs) > 1
        && EDGE_SUCC (bb, 0)->probability.quality () == ADJUSTED)
      return true;
  return gcc_has_feedback_p ()
         || ENTRY_BLOCK_PTR_FOR_FN (cfun)->count.ipa_p ();
}

static bool
can_refine_p ()
{
  return get_function_info ().has_inlined_callees
         && sp_predicts_after_inlining_p (&options.model)
         && !options.no_refinement && may_optimize_p (current_function_decl)
         && profile_status_for_fn (cfun) != PROFILE_ABSENT
         && !has_measured_probabilities_p ();
}

static sp_function_profile
compute_refined_profile (const exported_function &function)
{
  sp_function_profile profile = read_function_profile (function);

  sp_refine_profile (&profile, &function.graph, &options.model);
  CHECKING_VERIFY (sp_verify_function_profile, &function.graph, &profile);
  return profile;
}

static void
refine_function (const exported_function &function)
{
  sp_function_profile profile = compute_refined_profile (function);

  if (dump_enabled_p ())
    dump_function_profile (function, profile, "refined");
  write_function_profile (function, profile, false);
  sp_function_profile_free (&profile);
}

unsigned
refine_predictions ()
{
  if (can_refine_p ())
    process_full_export (refine_function);
  return 0;
}

static void
instrument_inlined_function (const exported_function &function)
{
  sp_function_profile profile = can_refine_p ()
                                    ? compute_refined_profile (function)
                                    : read_function_profile (function);

  if (options.emit_directory || get_function_info ().has_inlined_callees)
    emit_function_profile (function.graph, profile, SP_SOURCE_PREDICTED);
  instrument_function (function, profile);
  sp_function_profile_free (&profile);
}

static void
instrument_inlined_code ()
{
  auto_vec<cgraph_node *> nodes;
  cgraph_node *node;

  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (!node->inlined_to && !DECL_EXTERNAL (node->decl))
      nodes.safe_push (node);

  /* This applies the inliner's decisions, which copies other bodies, so all of
     it must precede the first probe.  */
  for (cgraph_node *node : nodes)
    node->get_body ();
  for (cgraph_node *node : nodes)
    if (has_ssa_body_p (node) && instrumentable_p (node->decl))
      {
        push_cfun (DECL_STRUCT_FUNCTION (node->decl));
        process_full_export (instrument_inlined_function);
        pop_cfun ();
      }
  finish_instrumenting ();
  write_output_files ();
}

unsigned
process_inlining_decisions ()
{
  cgraph_node *node;

  FOR_EACH_FUNCTION (node)
    if (node->inlined_to)
      {
        get_function_info (node->inlined_to->decl).has_inlined_callees = true;
        inherit_hotness (node);
        if (get_function_info (node->decl).too_large_p ())
          get_function_info (node->inlined_to->decl).mark_too_large ();
      }
  if (options.mode == SP_MODE_INSTRUMENT_INLINED)
    instrument_inlined_code ();
  return 0;
}
