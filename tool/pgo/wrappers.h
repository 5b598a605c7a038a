/* The compiler wrappers, through which `staticprof pgo' adds its flags.  */

#ifndef SP_TOOL_PGO_WRAPPERS_H
#define SP_TOOL_PGO_WRAPPERS_H

#include "tool/pgo/project.h"

/* Initialize PROJECT's compilers from its options and the environment.  Exit
   if the C compiler cannot load the plugin.  */
void sp_check_compilers (struct sp_pgo_project *project);

/* Set the environment variables that make builds use PROJECT's wrappers.  */
void sp_export_wrappers (struct sp_pgo_project *project);

/* Write the wrappers for MODE, and set $STATICPROF_FLAGS to the same flags. If
   EMIT_DIRECTORY is not null, the plugin writes its predictions there.  */
void sp_write_wrappers (const struct sp_pgo_project *project,
                        enum sp_build_mode mode, const char *emit_directory);

/* Empty the log in which the wrappers list their invocations, and return the
   current time by the file system's clock.  */
struct timespec sp_reset_compiler_log (const struct sp_pgo_project *project);

struct sp_compiler_log
{
  int n_units;           /* The invocations that compiled a source file.  */
  int n_low_level_units; /* Those with an explicit -O0, -Og or -O1.  */
};

/* Read that log.  Append the canonical paths of the existing output files to
   OUTPUTS, unless that is null.  */
struct sp_compiler_log
sp_read_compiler_log (const struct sp_pgo_project *project,
                      struct sp_path_list *outputs);

/* Return true if the user's $CFLAGS or $CXXFLAGS has -O0, -Og or -O1.  */
bool sp_user_selects_low_level_p (void);

#endif
