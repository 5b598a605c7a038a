/* Scale the IPA-CP cloning threshold to the plugin's counts.  Since GCC 16,
   IPA-CP compares the absolute count of a call, times its benefit and divided
   by the size of the clone, with a fixed threshold.  The plugin scales counts
   up, so even a call that never ran would pass.  A function that the baseline
   clones keeps its threshold.  */

#include "plugin/ipa/cloning/ipa-cp-threshold.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/gating.h"
#include "plugin/ipa/baseline.h"
#include "plugin/ipa/options-editor.h"

extern "C"
{
#include "optimize/ipa/inlining.h"
}

/* A callback for call_for_symbol_and_aliases.  */
static bool
has_measured_caller_p (cgraph_node *node, void *)
{
  for (cgraph_edge *call = node->callers; call; call = call->next_caller)
    if (call->count.ipa ().nonzero_p ())
      return true;
  return false;
}

static void
scale_threshold (tree fndecl)
{
  options_editor limits (fndecl);

  if (limits.set_by_user.x_param_ipa_cp_eval_threshold)
    return;
  limits.values.x_param_ipa_cp_eval_threshold = sp_get_ipa_cp_threshold (
      get_function_hotness (fndecl, profile_count::from_gcov_type (1)));
  limits.commit ();
}

unsigned
scale_ipa_cp_thresholds ()
{
  cgraph_node *node;

  if (ipa_cp_uses_absolute_counts && baseline_known_p ()
      && !gcc_has_feedback_p ())
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
      if (opt_for_fn (node->decl, flag_ipa_cp_clone)
          && !function_options_fixed_p (node->decl)
          && !(get_baseline_symbol_flags (node) & BASELINE_CLONED)
          && node->call_for_symbol_and_aliases (has_measured_caller_p, nullptr,
                                                true))
        scale_threshold (node->decl);
  return 0;
}
