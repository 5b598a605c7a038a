/* Selection and capture of the regions to replay.  */

#ifndef SP_TUNE_STEPS_REGIONS_H
#define SP_TUNE_STEPS_REGIONS_H

#include "tune/capture/samples.h"
#include "tune/driver/project.h"

/* Capture the replayable regions that cover the hot functions in PROFILE, and
   add them to PROJECT's plan.  */
void sp_capture_regions (struct sp_project *project,
                         const struct sp_sampled_profile *profile);

#endif
