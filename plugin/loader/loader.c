/* The loader.  GCC passes `-fplugin=staticprof.so' straight to dlopen, which
   searches the system's library directory and not GCC's plugin directory.
   This library is installed in the former, once for all GCCs, and forwards
   plugin_init to the plugin that was built for the running one.  */

#include "plugin/loader/version-check.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>

#define EXPORTED [[gnu::visibility ("default")]]

typedef int plugin_init_function (struct plugin_name_args *info,
                                  struct plugin_gcc_version *version);

EXPORTED int plugin_is_GPL_compatible;
EXPORTED plugin_init_function plugin_init;

/* Open the plugin in DIRECTORY, and write its path to PATH.  */
static void *
open_plugin (const char *directory, char path[static PATH_MAX])
{
  snprintf (path, PATH_MAX, "%s/staticprof.so", directory);
  return dlopen (path, RTLD_NOW);
}

int
plugin_init (struct plugin_name_args *info, struct plugin_gcc_version *version)
{
  const char *(*get_gcc_directory) (void)
      = (const char *(*)(void))dlsym (RTLD_DEFAULT, "default_plugin_dir_name");
  char path[PATH_MAX];
  void *plugin = nullptr;

  if (!get_gcc_directory || sp_expected_gcc_p (version))
    plugin = open_plugin (SP_PLUGIN_DIRECTORY, path);
  if (!plugin && get_gcc_directory)
    plugin = open_plugin (get_gcc_directory (), path);

  plugin_init_function *initialize
      = plugin ? (plugin_init_function *)dlsym (plugin, "plugin_init")
               : nullptr;
  if (initialize && initialize != plugin_init)
    return initialize (info, version);
  if (sp_has_optional_argument_p (info))
    return 0;

  fprintf (stderr,
           "staticprof: there is no build for GCC %s (%s); build and install "
           "staticprof with TARGET_GCC set to this compiler\n",
           sp_get_gcc_version_number (version),
           initialize ? path : dlerror ());
  return 1;
}
