/* Decide whether the plugin may optimize a function or apply a transformation.
   The GCC options that disable each transformation are listed in
   optimize/transformations.def, and evaluated here.  */

#include "plugin/gating.h"

#include "plugin/arguments.h"
#include "plugin/export/export.h"
#include "plugin/function-info.h"
#include "plugin/ipa/baseline.h"
#include "plugin/ipa/pinning.h"
#include "plugin/tuning/tuning.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "optimize/tuning/settings.h"
}

bool
function_skipped_p (tree fndecl, sp_function_status *reason)
{
  if (profile_arc_flag)
    *reason = SP_STATUS_INSTRUMENTED;
  else if (!opt_for_fn (fndecl, optimize)
           || opt_for_fn (fndecl, optimize_debug))
    *reason = SP_STATUS_UNOPTIMIZED;
  /* Even a change of probabilities alone can grow the code.  */
  else if (opt_for_fn (fndecl, optimize_size))
    *reason = SP_STATUS_SIZE;
  else if (!opt_for_fn (fndecl, flag_guess_branch_prob) || pinned_p (fndecl)
           || in_baseline_process_p ())
    *reason = SP_STATUS_UNPREDICTED;
  else if (lookup_attribute ("cold", DECL_ATTRIBUTES (fndecl)))
    *reason = SP_STATUS_COLD;
  else if (get_function_info (fndecl).too_large_p ())
    *reason = SP_STATUS_LARGE;
  else if (function_excluded_p (fndecl))
    *reason = SP_STATUS_EXCLUDED;
  else
    return false;
  return true;
}

bool
may_optimize_p (tree fndecl)
{
  sp_function_status reason;

  return !function_skipped_p (fndecl, &reason);
}

bool
function_excluded_p (tree fndecl)
{
  if (options.n_excluded == 0)
    return false;
  if (sp_excluded_p (&options, get_profile_name (fndecl)))
    return true;
  return DECL_NAME (fndecl)
         && (sp_excluded_p (&options, IDENTIFIER_POINTER (DECL_NAME (fndecl)))
             || sp_excluded_p (&options,
                               lang_hooks.decl_printable_name (fndecl, 1)));
}

bool
instrumentable_p (tree fndecl)
{
  return !lookup_attribute ("naked", DECL_ATTRIBUTES (fndecl))
         && !lookup_attribute ("no_profile_instrument_function",
                               DECL_ATTRIBUTES (fndecl))
         && !function_excluded_p (fndecl)
         && !get_function_info (fndecl).too_large_p ();
}

bool
function_options_fixed_p (tree fndecl)
{
  return flag_live_patching
         || lookup_attribute ("optimize", DECL_ATTRIBUTES (fndecl));
}

bool
transformation_requested_p (sp_transformation_id id)
{
  sp_settings settings = get_tuned_settings (current_function_decl);

  return optimize >= 2 && options.growth > 0 && !(options.skipped >> id & 1)
         && !sp_settings_skip_p (&settings, id);
}

#define SP_DISABLED_IF_OFF(variable, option) || !(variable)
#define SP_DISABLED_IF_ON(variable, option) || (variable)
#define SP_DISABLED_IF_USER_OFF(variable, option)                             \
  || (global_options_set.x_##variable && !(variable))
#define SP_DISABLED_IF_USER_SET(variable, option)                             \
  || global_options_set.x_##variable
#define SP_SETS_OPTION(name, argument)
#define SP_TRANSFORMATION(id, name, stage, description, clauses)              \
  [] () -> bool { return false clauses; },

/* Indexed by sp_transformation_id: a predicate that is true if the GCC options
   of the current function disable the transformation.  */
static constexpr bool (*disabled_by_options[]) () = {
#include "optimize/transformations.def"
};

bool
transformation_enabled_p (sp_transformation_id id)
{
  return transformation_requested_p (id) && !disabled_by_options[id]();
}

int
get_growth_percent ()
{
  return get_tuned_growth_budget (current_function_decl, "growth=");
}

long
get_remaining_transformations ()
{
  return options.max_transformations - current_unit->transformation_count;
}

bool
consume_transformation_limit ()
{
  if (get_remaining_transformations () == 0)
    return false;
  current_unit->transformation_count++;
  return true;
}
