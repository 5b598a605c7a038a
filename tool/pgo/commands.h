/* Running the shell scripts of `staticprof pgo', with their output in a log
   file.  */

#ifndef SP_TOOL_PGO_COMMANDS_H
#define SP_TOOL_PGO_COMMANDS_H

#include "tool/pgo/project.h"

struct sp_script
{
  const char *text;
  const char *verb, *object; /* For the progress line; null to show none.  */
  const char *log_name;      /* Output is appended to logs/LOG_NAME.log.  */

  /* TEXT is the user's, and runs in the root directory.  Any other script runs
     in the subdirectory with the build files.  It gets the build system's
     arguments as "$@", and the functions of recipes.sh.  */
  bool from_user;

  /* If not null, run under `staticprof record' with this output file.  */
  const char *profile_path;
  bool is_test_suite;

  bool has_timeout; /* Apply the timeout for training.  */
};

struct sp_script_result
{
  int exit_status; /* As a shell reports it.  */
  bool timed_out;
};

/* Run SCRIPT in PROJECT's latest build, and then terminate any process that it
   has left.  Exit if a termination signal arrives.  */
struct sp_script_result sp_run_script (const struct sp_pgo_project *project,
                                       struct sp_script script);

/* Exit if a termination signal has arrived.  */
void sp_exit_if_interrupted (void);

/* Terminate and reap every descendant of this process.  */
void sp_terminate_descendants (void);

/* Return the new path of the log LOG_NAME.  */
char *sp_get_log_path (const struct sp_pgo_project *project,
                       const char *log_name);

/* Print the last lines of the log LOG_NAME to the standard error.  */
void sp_print_log_tail (const struct sp_pgo_project *project,
                        const char *log_name);

#endif
