/* The state that the steps of `staticprof tune' share.

   The functions in tune/driver/ and tune/steps/ run only in the command.  On
   an error, those that take no sp_error print a message and exit.  */

#ifndef SP_TUNE_DRIVER_PROJECT_H
#define SP_TUNE_DRIVER_PROJECT_H

#include "tune/driver/plan.h"
#include "tune/replay/units.h"
#include "tune/search/results.h"

struct sp_project
{
  struct sp_plan plan;
  struct sp_unit_list units; /* The units of the captured build.  */
  struct sp_results results;

  char *work_directory;         /* An absolute path.  */
  const char *shared_directory; /* From --share, or null.  */
  char *plugin;                 /* The path of the plugin's file.  */

  int searcher_id; /* A random number that identifies the work directory.  */
  int parallelism; /* The number of concurrent compilations.  */
  long seed;       /* Negative if none is given.  */
  long max_evaluations; /* 0 for no limit.  */
  double budget_seconds;
  double deadline; /* The end of the budget, on the clock of
                      sp_get_monotonic_time.  */

  /* The ID of the build without tuning, or 0 until that is made.  */
  int untuned_build;
};

#endif
