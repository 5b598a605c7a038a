/* The step `staticprof tune apply'.  */

#ifndef SP_TUNE_STEPS_APPLY_H
#define SP_TUNE_STEPS_APPLY_H

#include "tune/driver/project.h"

/* Return the seconds to reserve for sp_run_apply_step.  */
double sp_estimate_confirmation_seconds (const struct sp_project *project);

/* Read the file PATH into EXISTING, unless it is missing or empty.  Exit if it
   is not a tuning file.  */
void sp_read_existing_tuning (struct sp_tuning *existing, const char *path);

/* Confirm PROJECT's best results on whole runs, and write the tuning file
   PATH.  An existing tuning is replaced only by a faster one.  */
void sp_run_apply_step (struct sp_project *project, const char *path);

#endif
