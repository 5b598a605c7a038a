/* The plugin's entry point: check the compiler's version, parse the arguments,
   and register the passes and hooks.  Nothing may use GCC's symbols before the
   version check, so the plugin has no static constructor that does.  */

#include "plugin/gcc/compat.h"
#include "plugin/arguments.h"
#include "plugin/function-options.h"
#include "plugin/diagnostics/reference.h"
#include "plugin/gcc/hooks.h"
#include "plugin/output/dependencies.h"
#include "plugin/passes.h"
#include "plugin/tuning/tuning.h"
#include "plugin/tuning/unit-description.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "plugin/loader/version-check.h"
#include "support/error.h"
}

#define EXPORTED [[gnu::visibility ("default")]]

EXPORTED int plugin_is_GPL_compatible;

unit_info *current_unit;

static void
report_internal_error (const char *message)
{
  internal_error ("staticprof: %s", message);
}

static void
start_plugin ()
{
  record_initial_descriptors ();
  register_passes ();
  install_hooks ();
  if (options.mode == SP_MODE_REFERENCE)
    return;

  if (flag_wpa && lists_dependencies_p ())
    add_digest_option ();
  if (options.units_directory)
    start_unit_description ();
}

EXPORTED int
plugin_init (plugin_name_args *info, plugin_gcc_version *version)
{
  static plugin_info version_and_help = { PACKAGE_VERSION, sp_options_help };

  if (!sp_expected_gcc_p (version))
    {
      if (sp_has_optional_argument_p (info))
        return 0;
      sp_report_gcc_mismatch (version);
      return 1;
    }
  sp_set_internal_error_handler (report_internal_error);
  current_unit = new unit_info;
  current_unit->plugin_name = info->base_name;
  register_callback (info->base_name, PLUGIN_INFO, nullptr, &version_and_help);

  parse_arguments ();
  if (options.tuning_file && mode_in_p (OPTIMIZING | INSTRUMENTING))
    read_tuning ();
  if (options.profile_path && mode_in_p (OPTIMIZING))
    preserve_loop_splitting ();

  /* The options that WPA records reach only the cache keys of
     -flto-incremental.  */
  if (!flag_wpa)
    hide_arguments ();
  if (options.mode != SP_MODE_DISABLED && !seen_error ())
    start_plugin ();
  return 0;
}
