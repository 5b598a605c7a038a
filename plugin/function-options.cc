/* Set GCC's optimization options for one function, with the effect of
   attribute `optimize': modify global_options, save them as the function's
   optimization node, and restore them.  With one exception global_options_set
   is not changed, so it still records which options the user has set.  */

#include "plugin/function-options.h"

#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/output/remarks.h"

extern "C"
{
#include "optimize/transformations.h"
}

/* Whether the user has set the option whose index in cl_options is INDEX.  */
static bool
set_by_user_p (size_t index)
{
  void *variable = option_flag_var (index, &global_options_set);

  return cl_options[index].var_type == CLVC_STRING
             ? *(const char **)variable != nullptr
             : *(int *)variable != 0;
}

/* The same, but also true if the user has set the flag that enables it.  */
static bool
controlled_by_user_p (size_t index)
{
  const gcc_options &set = global_options_set;

  switch (index)
    {
    case OPT_falign_functions_:
      return set.x_flag_align_functions || set.x_str_align_functions;
    case OPT_falign_jumps_:
      return set.x_flag_align_jumps || set.x_str_align_jumps;
    case OPT_falign_loops_:
      return set.x_flag_align_loops || set.x_str_align_loops;
    case OPT_funroll_all_loops:
      return set.x_flag_unroll_loops || set.x_flag_unroll_all_loops;
    default:
      return set_by_user_p (index);
    }
}

/* Make the modified global_options those of the current function only.
   PREVIOUS_NODE is the optimization node from before the modification.  */
static void
commit_options (tree previous_node)
{
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (current_function_decl)
      = build_optimization_node (&global_options, &global_options_set);
  cl_optimization_restore (&global_options, &global_options_set,
                           TREE_OPTIMIZATION (previous_node));
  set_cfun (cfun, true);
}

/* Set the options of TRANSFORMATION in TARGET.  */
static void
write_options (const sp_transformation &transformation, gcc_options &target)
{
  for (const sp_gcc_option *option = transformation.options; option->name;
       option++)
    {
      size_t index = find_opt (option->name, CL_COMMON);
      int value = 1;

      if (cl_options[index].var_type == CLVC_ENUM)
        opt_enum_arg_to_value (index, option->argument, &value, CL_COMMON);
      else if (option->argument && cl_options[index].var_type != CLVC_STRING)
        value = atoi (option->argument);
      set_option (&target, nullptr, index, value, option->argument,
                  DK_UNSPECIFIED, UNKNOWN_LOCATION, nullptr);
    }
}

void
set_deferred_inline_limits (tree fndecl, gcc_options &target)
{
  if (get_function_info (fndecl).inline_limits_deferred_p ())
    write_options (sp_transformations[SP_TRANSFORM_INLINING], target);
}

/* Set the options of transformation ID in global_options and return true,
   unless it is disabled or the user has set any of them.  */
static bool
try_enable_transformation (sp_transformation_id id)
{
  const sp_transformation &transformation = sp_transformations[id];

  if (!transformation_enabled_p (id))
    return false;
  for (const sp_gcc_option *option = transformation.options; option->name;
       option++)
    if (set_by_user_p (find_opt (option->name, CL_COMMON)))
      return false;
  if (!consume_transformation_limit ())
    return false;

  /* An LTO link without the plugin could not reject the calls that must not
     benefit from higher inlining limits, so the link raises them.  */
  if (id == SP_TRANSFORM_INLINING && flag_generate_lto)
    get_function_info ().defer_inline_limits ();
  else
    write_options (transformation, global_options);
  if (id == SP_TRANSFORM_VECTORIZATION)
    enable_loop_vectorizer ();
  return true;
}

unsigned
enable_gcc_transformations (unsigned selected)
{
  tree previous_node = optimization_current_node;
  unsigned enabled = 0;

  if (function_options_fixed_p (current_function_decl))
    return 0;

  for (int id = 0; id < SP_N_TRANSFORMATIONS; id++)
    if ((selected >> id & 1)
        && try_enable_transformation ((sp_transformation_id)id))
      {
        enabled |= 1U << id;
        if (dump_enabled_p ())
          dump_printf_loc (MSG_NOTE, get_function_location (),
                           "staticprof: %s enabled for %s\n",
                           sp_transformations[id].name, function_name (cfun));
      }
  if (enabled)
    commit_options (previous_node);
  return enabled;
}

/* Set the command-line option ARGUMENT in global_options, unless it is invalid
   or the user controls it.  */
static void
set_command_line_option (const char *argument)
{
  const char *argv[] = { "", argument };
  cl_decoded_option *decoded;
  unsigned n_decoded;

  decode_cmdline_options_to_array (ARRAY_SIZE (argv), argv, CL_COMMON,
                                   &decoded, &n_decoded);

  const cl_decoded_option &option = decoded[1];
  if (!option.errors && !controlled_by_user_p (option.opt_index))
    {
      /* The targets ignore this parameter unless it is marked as set.  */
      bool mark_as_set
          = option.opt_index
            == OPT__param_max_rtl_if_conversion_unpredictable_cost_;

      set_option (&global_options, mark_as_set ? &global_options_set : nullptr,
                  option.opt_index, option.value, option.arg, DK_UNSPECIFIED,
                  UNKNOWN_LOCATION, nullptr);

      /* From GCC 13, x86 unrolls at -O2 too, but only the smallest loops
         unless the command line has one of these options.  */
      if (option.opt_index == OPT_funroll_loops
          || option.opt_index == OPT_funroll_all_loops)
        {
          flag_unroll_loops = 1;
          get_function_info ().ignores_target_unroll_limit = true;
        }
    }
  free (decoded);
}

void
set_function_options (const vec<const char *> &arguments)
{
  tree previous_node = optimization_current_node;

  if (arguments.is_empty () || function_options_fixed_p (current_function_decl)
      || !consume_transformation_limit ())
    return;
  for (const char *argument : arguments)
    set_command_line_option (argument);
  commit_options (previous_node);
}

/* GCC splits a loop on a semi-invariant condition unless a reliable
   probability of that condition is below this parameter.  Without a profile,
   GCC has no reliable probability.  */
void
preserve_loop_splitting ()
{
  if (!flag_branch_probabilities && !flag_auto_profile)
    SET_OPTION_IF_UNSET (&global_options, &global_options_set,
                         param_min_loop_cond_split_prob, 0);
}
