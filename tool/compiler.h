/* Running a compiler, and finding a build of the plugin that it can load.  */

#ifndef SP_TOOL_COMPILER_H
#define SP_TOOL_COMPILER_H

#include "support/error.h"

#include <wordexp.h>

struct sp_compiler
{
  const char *command;
  wordexp_t words; /* COMMAND after word splitting; empty if it is a path.  */

  /* Set by sp_find_plugin.  */
  char *plugin;    /* The absolute path of the plugin.  */
  char *load_flag; /* The -fplugin flag that loads it.  */
};

/* Initialize COMPILER for COMMAND, which may have several shell words.  */
bool sp_init_compiler (struct sp_compiler *compiler, const char *command,
                       struct sp_error *error);

/* Return the library search path of the compiler COMMAND as a new
   colon-separated list, or null if COMMAND fails.  */
char *sp_get_library_path (const char *command);

/* Set COMPILER's plugin to PLUGIN_PATH, if it can load that.  If PLUGIN_PATH
   is null, use the first that it can load of the plugins in the build tree, in
   COMPILER's plugin directory and in the configured plugin directory.  */
bool sp_find_plugin (struct sp_compiler *compiler, const char *plugin_path,
                     struct sp_error *error);

/* Check that COMPILER's plugin accepts the N_FLAGS FLAGS.  */
bool sp_check_plugin_flags (const struct sp_compiler *compiler,
                            char *const *flags, int n_flags,
                            struct sp_error *error);

#endif
