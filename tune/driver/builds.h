/* Full builds of the project, which are saved so that their runs can be
   interleaved.  Each has a positive ID.  */

#ifndef SP_TUNE_DRIVER_BUILDS_H
#define SP_TUNE_DRIVER_BUILDS_H

#include "tune/driver/project.h"

/* Build PROJECT with TUNING, which may be null, and with the code layout that
   LAYOUT_SEED selects.  Check one run and save the build.  Return its ID, or 0
   with FAILURE set.  */
int sp_create_build (struct sp_project *project, struct sp_tuning *tuning,
                     int layout_seed, struct sp_error *failure);

/* Return the ID of the build without tuning, creating it if necessary.  */
int sp_get_untuned_build (struct sp_project *project);

void sp_remove_build (const struct sp_project *project, int build);

/* Return a hash of the artifacts of BUILD.  */
uint64_t sp_hash_build (const struct sp_project *project, int build);

/* Copy the artifacts of BUILD to where the workload expects them.  */
void sp_install_build (const struct sp_project *project, int build);

/* Run the workload once with each of the N_BUILDS BUILDS, and store the CPU
   times in SECONDS.  Return SP_NONE, or the index of a build whose run
   fails.  */
int sp_time_builds (const struct sp_project *project, const int *builds,
                    int n_builds, double *seconds);

#endif
