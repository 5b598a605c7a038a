/* Timing the user's workload on the plain and the optimized build.  */

#ifndef SP_TOOL_PGO_TIMING_H
#define SP_TOOL_PGO_TIMING_H

#include "tool/pgo/project.h"

/* If PROJECT builds in place, save the programs and libraries of its latest
   build, which was in MODE.  */
void sp_save_programs (const struct sp_pgo_project *project,
                       enum sp_build_mode mode);

/* Put the saved programs of the optimized build back, if those of the plain
   build are in their place.  */
void sp_restore_optimized_programs (void);

/* Time PROJECT's workload on both builds, and print the result.  Return false
   if it fails only on the optimized one.  */
bool sp_time_workload (const struct sp_pgo_project *project);

#endif
