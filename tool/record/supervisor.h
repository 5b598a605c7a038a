/* Running a command and waiting for all of its descendants.  */

#ifndef SP_TOOL_RECORD_SUPERVISOR_H
#define SP_TOOL_RECORD_SUPERVISOR_H

struct sp_command_result
{
  int exit_status; /* As a shell reports it.  */
  bool started;
  bool has_running_descendants;
};

/* Install signal handlers and become a child subreaper.  This may return in a
   new process, so it must be called before any thread is created.  */
void sp_become_supervisor (void);

/* Return true if a termination signal has arrived since
   sp_become_supervisor.  */
bool sp_interrupted_p (void);

/* Run the null-terminated ARGV, and forward signals to it.  After it exits,
   wait for its daemons and background jobs, until TIMEOUT_SECONDS have passed
   or a termination signal arrives.  */
struct sp_command_result sp_run_supervised (char **argv, long timeout_seconds);

#endif
