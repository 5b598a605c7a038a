/* Reading the plugin's arguments from GCC's command line, and checking the
   combination of options.  */

#include "plugin/arguments.h"

#include "plugin/unit-info.h"

extern "C"
{
#include "optimize/tuning/tuning-file.h"
#include "predictor/model.h"
#include "support/error.h"
}

static sp_options parsed_options;
const sp_options &options = parsed_options;

/* Apply ARGUMENT, which has the form NAME or NAME=VALUE.  */
static void
parse_argument (const char *argument)
{
  const char *separator = strchrnul (argument, '=');
  char *name = xstrndup (argument, separator - argument);
  sp_error failure;

  if (!sp_parse_option (&parsed_options, name,
                        *separator ? separator + 1 : nullptr, &failure))
    error ("%<-fplugin-arg-%s-%s%>: %s", current_unit->plugin_name, name,
           failure.message);
  free (name);
}

/* Derive the profile from the other options, and check it against the
   mode.  */
static void
resolve_profile_path ()
{
  /* A build command that `staticprof tune' runs may name its own profile.  */
  if (instrumenting_p () && options.units_directory)
    parsed_options.profile_path = nullptr;

  if (instrumenting_p () && options.profile_path)
    error ("staticprof: %<instrument%> and %<profile=%> exclude each other; "
           "give one of them");
  else if (!instrumenting_p () && !options.profile_path && options.tuning_file)
    {
      char *companion = sp_get_tuning_profile_path (options.tuning_file);

      if (access (companion, F_OK) == 0)
        parsed_options.profile_path = companion;
      else
        free (companion);
    }
}

static void
read_model_file ()
{
  sp_error failure;

  if (!sp_read_model (&parsed_options.model, options.model_file, &failure))
    error ("staticprof: %s; give %<model=%> a model file, %<trees%>, "
           "%<gnn%>, %<gcc%> or %<random:SEED%>",
           failure.message);
}

/* This reads the decoded command line because GCC's copies in plugin_name_args
   lose a last character for each `=' in the value.  */
void
parse_arguments ()
{
  const char *name = current_unit->plugin_name;
  size_t name_length = strlen (name);

  parsed_options = sp_get_default_options ();
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    {
      const cl_decoded_option &option = save_decoded_options[i];

      if (option.opt_index == OPT_fplugin_arg_ && startswith (option.arg, name)
          && option.arg[name_length] == '-')
        parse_argument (option.arg + name_length + 1);
    }
  if (!mode_in_p (OPTIMIZING | INSTRUMENTING))
    return;

  resolve_profile_path ();
  if (options.model_file)
    read_model_file ();
}

/* Whether OPTION loads the plugin or gives it an argument.  */
static bool
plugin_option_p (const cl_decoded_option &option)
{
  const char *name = current_unit->plugin_name;

  if (option.opt_index != OPT_fplugin_ && option.opt_index != OPT_fplugin_arg_)
    return option.opt_index == OPT_iplugindir_;

  const char *text
      = option.opt_index == OPT_fplugin_ ? lbasename (option.arg) : option.arg;
  return startswith (text, name) && strchr (".-", text[strlen (name)]);
}

/* GCC copies its options into debug information and LTO objects, where the
   paths in the plugin's would make builds irreproducible.  */
void
hide_arguments ()
{
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (plugin_option_p (save_decoded_options[i]))
      save_decoded_options[i].opt_index = OPT_SPECIAL_ignore;
}

void
reset_options_after_fork ()
{
  parsed_options = sp_get_default_options ();
}
