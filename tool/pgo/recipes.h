/* The ways in which `staticprof pgo' can build a project.  */

#ifndef SP_TOOL_PGO_RECIPES_H
#define SP_TOOL_PGO_RECIPES_H

#include "tool/pgo/project.h"

/* The scripts run as described for struct sp_script.  */
struct sp_recipe
{
  const char *system_name; /* The argument of --system.  */
  const char *description;

  /* Glob patterns.  The recipe applies if a file matches BUILD_FILE and none
     matches CONFLICT.  It is preferred if one matches CONFIGURED_FILE, since
     the user has then built with it.  The last two may be null.  */
  const char *build_file, *conflict, *configured_file;

  bool out_of_tree; /* It needs a separate build directory.  */

  const char *configure; /* May be null.  */
  const char *build;

  /* Null, or a script that reconfigures the build with its tests enabled.  Its
     exit status is 77 if there is no option to do that, and 0 even if a test
     fails to
     build.  */
  const char *enable_tests;

  /* Shell words to add to each command line of make, or null.  */
  const char *make_arguments;
};

/* Return a new null-terminated array of the recipes that apply to PROJECT,
   best first.  If the build files are in a subdirectory, set that option. Exit
   if no recipe applies.  */
const struct sp_recipe **sp_select_recipes (struct sp_pgo_project *project);

/* Return true if the build file of RECIPE may refer to the parent
   directory.  */
bool sp_uses_parent_directory_p (const struct sp_pgo_project *project,
                                 const struct sp_recipe *recipe);

/* Return true if NAME is a valid argument of --system.  */
bool sp_build_system_name_p (const char *name);

#endif
