/* Building the compiler flags for the plugin's arguments, and finding the
   conventional profile of a source tree.  */

#ifndef SP_TOOL_PLUGIN_FLAGS_H
#define SP_TOOL_PLUGIN_FLAGS_H

#include <stdint.h>

#define SP_DEFAULT_PROFILE "staticprof.prof"

struct sp_flag_list
{
  /* Percent-encode every value that a shell would need quoted.  */
  bool unquoted;

  char **flags;
  int n_flags;
  uint64_t digest; /* Of the input files that FLAGS name.  */
};

/* Append to LIST the flag for the plugin argument KEY=VALUE, and add any input
   file that it names to the digest.  VALUE may be null.  Exit if that file
   cannot be read.  */
void sp_add_plugin_argument (struct sp_flag_list *list, const char *key,
                             const char *value);

/* Append to LIST the flag with the digest of its input files and of the plugin
   at PLUGIN_PATH.  */
void sp_add_digest_argument (struct sp_flag_list *list,
                             const char *plugin_path);

/* Exit unless PATH is a readable profile.  The plugin would only warn, once
   for each unit.  */
void sp_validate_profile (const char *path);

/* Return the new absolute path of SP_DEFAULT_PROFILE in START_DIRECTORY or in
   its nearest ancestor within the source tree, or null if there is none.  */
char *sp_find_default_profile (const char *start_directory);

#endif
