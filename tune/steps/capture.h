/* The step `staticprof tune capture'.  */

#ifndef SP_TUNE_STEPS_CAPTURE_H
#define SP_TUNE_STEPS_CAPTURE_H

#include "tune/driver/project.h"

/* Complete PROJECT's plan, which has only the user's commands and profile, and
   save it with the captures in the work directory.  */
void sp_run_capture_step (struct sp_project *project);

#endif
