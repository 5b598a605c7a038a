/* The step `staticprof tune replay'.  */

#ifndef SP_TUNE_STEPS_REPLAY_H
#define SP_TUNE_STEPS_REPLAY_H

#include "tune/driver/project.h"

/* Replay each region of PROJECT with the settings in TUNING or, if that is
   null, with SETTINGS for every function.  Return true if there is a region
   and no variant is discarded.  */
bool sp_run_replay_step (struct sp_project *project,
                         const struct sp_tuning *tuning,
                         const struct sp_settings *settings);

#endif
