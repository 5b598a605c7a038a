/* Running the user's build command and workload.  */

#ifndef SP_TUNE_DRIVER_COMMANDS_H
#define SP_TUNE_DRIVER_COMMANDS_H

#include "tune/capture/tracer.h"
#include "tune/driver/project.h"

/* Run PROJECT's build command with the plugin and FLAGS in $STATICPROF_FLAGS.
   The plugin describes the units in the subdirectory UNITS_NAME of the work
   directory.  Return their number, or -1 if the command fails.  */
int sp_run_build (struct sp_project *project, const char *flags,
                  const char *units_name);

/* Return a new flag that sets the plugin's argument KEY to PATH, and needs no
   quoting.  */
char *sp_format_path_flag (const struct sp_project *project, const char *key,
                           const char *path);

/* Return the seconds after which PROJECT's workload is assumed to hang.  */
double sp_get_run_timeout (const struct sp_project *project);

/* Run PROJECT's workload, traced with CALLBACKS unless that is null, and set
   *OUTPUT_HASH to a hash of its standard output.  Return its wait status, or
   -1 with FAILURE set if it cannot be traced.  */
int sp_run_workload (const struct sp_project *project,
                     const struct sp_trace_callbacks *callbacks,
                     uint64_t *output_hash, struct sp_error *failure);

/* Print the end of the log of the last command, and that DESCRIPTION failed;
   then exit.  */
[[gnu::noreturn]] void
sp_exit_with_command_log (const struct sp_project *project,
                          const char *description);

#endif
