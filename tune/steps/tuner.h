/* The entry point of the tuner.  */

#ifndef SP_TUNE_STEPS_TUNER_H
#define SP_TUNE_STEPS_TUNER_H

#include "tune/driver/project.h"

enum sp_tuner_step
{
  SP_STEP_ALL, /* Capture or resume, search, and apply.  */
  SP_STEP_CAPTURE,
  SP_STEP_REPLAY,
  SP_STEP_SEARCH,
  SP_STEP_MERGE,
  SP_STEP_APPLY
};

/* The command line of `staticprof tune'.  An option that is not given is
   null.  */
struct sp_tuner_request
{
  /* The caller sets the plugin, unless the step is SP_STEP_MERGE, and the
     shared directory, parallelism, seed, evaluation limit and budget.  */
  struct sp_project project;

  const char *build_command, *run_command, *settings;
  const char *output_path, *work_path, *profile_path, *tuning_path;
  char **result_paths;
  int n_result_paths;
};

/* Execute STEP for REQUEST, and return the command's exit status.  */
int sp_run_tuner (enum sp_tuner_step step, struct sp_tuner_request *request);

#endif
