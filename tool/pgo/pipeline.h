/* The sequence of steps of `staticprof pgo'.  */

#ifndef SP_TOOL_PGO_PIPELINE_H
#define SP_TOOL_PGO_PIPELINE_H

#include "tool/pgo/project.h"

/* Optimize the project in the current directory according to OPTIONS, and
   return the exit status.  */
int sp_run_pgo (const struct sp_pgo_options *options);

#endif
