/* Postponement of GCC's function splitting until after the early stage.

   GCC splits functions for partial inlining among its early passes, by its own
   guesses.  That instance is disabled, and the one that -fprofile-use runs is
   repeated as a subpass of the early stage.  */

#include "plugin/annotate/function-splitting.h"

#include "plugin/arguments.h"
#include "plugin/unit-info.h"

struct function_splitting_state
{
  opt_pass *late_pass;
  bool decided, postponed;
};

opt_pass *
get_late_splitting_pass ()
{
  opt_pass *&pass = get_or_create (current_unit->splitting).late_pass;

  if (!pass)
    {
      pass = make_pass_feedback_split_functions (g);

      /* It has no dump file.  */
      pass->static_pass_number = -1;
    }
  return pass;
}

/* With gcov's counts, GCC postpones the pass itself.  The first result is
   cached because the early stage changes the default options.  */
static bool
splitting_postponed_p ()
{
  function_splitting_state &state = get_or_create (current_unit->splitting);
  const cl_optimization *defaults
      = TREE_OPTIMIZATION (optimization_default_node);

  if (!std::exchange (state.decided, true))
    state.postponed = defaults->x_optimize && !defaults->x_optimize_debug
                      && !defaults->x_optimize_size && !profile_arc_flag
                      && !defaults->x_flag_branch_probabilities;
  return state.postponed;
}

bool
gate_early_splitting (bool enabled)
{
  return !splitting_postponed_p () && enabled;
}

bool
gate_late_splitting (bool enabled)
{
  if (current_pass != get_late_splitting_pass ())
    return enabled;
  return splitting_postponed_p () && flag_partial_inlining
         && !instrumenting_early_p ();
}
