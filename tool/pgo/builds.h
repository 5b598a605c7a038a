/* Building a project in each mode.  */

#ifndef SP_TOOL_PGO_BUILDS_H
#define SP_TOOL_PGO_BUILDS_H

#include "tool/pgo/project.h"

enum sp_build_result
{
  SP_BUILD_SUCCEEDED,
  SP_BUILD_FAILED,
  SP_BUILD_LACKS_PLUGIN /* It compiled nothing, or bypassed the wrappers.  */
};

/* Indexed by mode: the name of a build, and of its log.  */
extern const char *const sp_build_names[SP_N_BUILD_MODES];

/* The directory in the work directory to which an instrumented build writes
   the predicted profile.  */
#define SP_PREDICTIONS_DIRECTORY "temporary/predictions"

/* Build PROJECT from scratch in MODE, with its recipe or its build command,
   and make that its latest build.  */
enum sp_build_result sp_build_project (struct sp_pgo_project *project,
                                       enum sp_build_mode mode);

/* Return the new path of the root directory of PROJECT's build in MODE.  */
char *sp_get_build_root (const struct sp_pgo_project *project,
                         enum sp_build_mode mode);

/* Unless PROJECT builds in place, remove the copy of the sources that has its
   latest build, and discard the outputs that it wrote elsewhere.  */
void sp_remove_source_copy (struct sp_pgo_project *project);

#endif
