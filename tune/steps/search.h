/* The step `staticprof tune search'.  */

#ifndef SP_TUNE_STEPS_SEARCH_H
#define SP_TUNE_STEPS_SEARCH_H

#include "tune/driver/project.h"

/* Search until DEADLINE, and add to PROJECT's results.  */
void sp_run_search_step (struct sp_project *project, double deadline);

#endif
