/* Keeping `staticprof pgo' out of the configuration that a project
   installs.  */

#ifndef SP_TOOL_PGO_FILES_INSTALLED_FILES_H
#define SP_TOOL_PGO_FILES_INSTALLED_FILES_H

#include "tool/pgo/project.h"

/* Remove $STATICPROF_FLAGS and the directory of the compiler wrappers from the
   .pc files, *-config scripts and the like that PROJECT's latest build has
   written.  */
void sp_scrub_installed_files (const struct sp_pgo_project *project);

#endif
