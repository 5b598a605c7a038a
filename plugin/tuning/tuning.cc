/* Apply a tuning file.  The early stage stores each function's settings in an
   attribute, which clones inherit and LTO streams.  GCC's options are set only
   after inlining, so that they affect no other function.  */

#include "plugin/tuning/tuning.h"

#include "plugin/arguments.h"
#include "plugin/export/export.h"
#include "plugin/function-info.h"
#include "plugin/ifcvt/tagged-probability.h"
#include "plugin/output/remarks.h"
#include "plugin/function-options.h"
#include "plugin/gating.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "optimize/transformations.h"
#include "optimize/tuning/tuning-file.h"
#include "support/error.h"
}

/* A tuned function is aligned to a fetch line, so that in every link its code
   has the alignment that it was timed with.  */
static const char alignment_option[] = "-falign-functions=64";

void
read_tuning ()
{
  sp_error failure;

  if (!sp_read_tuning (&get_or_create (current_unit->tuning),
                       options.tuning_file, &failure))
    error ("staticprof: %s; give %<tuning=%> a file that %<staticprof tune%> "
           "wrote",
           failure.message);
}

void
set_tuned_settings (tree fndecl, const sp_settings &settings)
{
  char *text = sp_format_settings (&settings);

  get_function_info (fndecl).set_tuning (text);
  free (text);
}

void
attach_tuning (const sp_identity &identity)
{
  tree fndecl = current_function_decl;
  bool stale;
  const sp_tuning_entry *entry = sp_tuning_find (
      &get_or_create (current_unit->tuning), &identity, &stale);

  if (stale)
    inform (DECL_SOURCE_LOCATION (fndecl),
            "staticprof: %qD has changed since it was tuned, so its entry in "
            "%s is ignored",
            fndecl, options.tuning_file);
  if (!entry || optimize < 2 || options.growth == 0)
    return;

  char *text = sp_format_settings (&entry->settings);
  set_tuned_settings (fndecl, entry->settings);
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_function_location (),
                     "staticprof: %s is tuned: %s\n", function_name (cfun),
                     text);
  free (text);
}

bool
tuned_p (tree fndecl)
{
  return fndecl && get_function_info (fndecl).get_tuning ();
}

sp_settings
get_tuned_settings (tree fndecl)
{
  sp_settings settings = {};
  sp_error ignored;

  if (tuned_p (fndecl))
    sp_parse_settings (&settings, get_function_info (fndecl).get_tuning (),
                       &ignored);
  return settings;
}

int
get_tuned_integer (tree fndecl, const char *prefix, int default_value)
{
  sp_settings settings = get_tuned_settings (fndecl);

  return sp_get_integer_setting (&settings, prefix, default_value);
}

int
get_tuned_growth_budget (tree fndecl, const char *prefix)
{
  return options.growth_given
             ? options.growth
             : get_tuned_integer (fndecl, prefix, options.growth);
}

tuned_params_scope::tuned_params_scope (tree fndecl)
{
  if (!tuned_p (fndecl))
    return;

  sp_settings settings = get_tuned_settings (fndecl);
  saved_params = new struct sp_params (sp_params);
  sp_apply_param_settings (&settings);
}

tuned_params_scope::~tuned_params_scope ()
{
  if (saved_params)
    sp_params = *saved_params;
  delete saved_params;
}

/* Set those of the current function's tuned GCC options for which the highest
   safe hazard is between MIN_HAZARD and MAX_HAZARD.  */
static void
set_tuned_options (sp_loop_hazard min_hazard, sp_loop_hazard max_hazard)
{
  sp_settings settings = get_tuned_settings (current_function_decl);
  auto_vec<const char *> selected_options;

  for (int param = 0; param < sp_count_tuning_params (); param++)
    if (sp_get_selected_gcc_option (&settings, param)
        && sp_get_tuning_param_max_hazard (param) >= min_hazard
        && sp_get_tuning_param_max_hazard (param) <= max_hazard)
      selected_options.safe_push (
          sp_get_selected_gcc_option (&settings, param));
  if (max_hazard == SP_HAZARD_ANY)
    selected_options.safe_push (alignment_option);
  set_function_options (selected_options);
}

/* Mark as unpredictable each if-conversion candidate of the current function
   whose less likely edge has a probability of at least MIN_PERCENT
   percent.  */
static void
mark_unpredictable_branches (int min_percent)
{
  basic_block bb;
  double probability;

  FOR_EACH_BB_FN (bb, cfun)
    if (decode_branch_probability (bb, &probability)
        && 100 * MIN (probability, 1 - probability) >= min_percent)
      tag_unpredictable_branch (EDGE_SUCC (bb, 0), EDGE_SUCC (bb, 1));
}

unsigned
apply_tuned_options ()
{
  int min_percent = get_tuned_integer (current_function_decl, "erratic=", 0);

  set_tuned_options (SP_HAZARD_ANY, SP_HAZARD_ANY);
  if (min_percent > 0
      && transformation_requested_p (SP_TRANSFORM_IF_CONVERSION))
    mark_unpredictable_branches (min_percent);
  return 0;
}

unsigned
apply_tuned_loop_options ()
{
  exported_function function (EXPORT_TRIP_COUNTS);
  enum sp_loop_hazard *hazards = sp_find_loop_hazards (&function.graph),
                      highest_hazard = SP_HAZARD_NONE;

  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    {
      highest_hazard = MAX (highest_hazard, hazards[b]);

      /* With AVX2, the vectorizer would transform loops that it leaves alone
         at plain -O2.  */
      if (hazards[b] == SP_HAZARD_ANY
          && get_function_info ().target_clone_p ())
        function.blocks[b]->loop_father->dont_vectorize = true;
    }
  free (hazards);
  set_tuned_options (highest_hazard, SP_HAZARD_SIMPLE_CANDIDATES);
  return 0;
}

bool
gate_apply_tuned_options ()
{
  return cfun->cfg && tuned_p (current_function_decl)
         && may_optimize_p (current_function_decl);
}

bool
gate_apply_tuned_loop_options ()
{
  return gate_apply_tuned_options () || get_function_info ().target_clone_p ();
}
