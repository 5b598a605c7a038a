/* Starting child processes and waiting for them.  */

#ifndef SP_SUPPORT_PROCESS_H
#define SP_SUPPORT_PROCESS_H

#include <sys/types.h>

/* The STREAMS argument of these functions is null, to inherit the standard
   input, output and error, or an array of three elements for them.  Each
   element is a file descriptor or one of these values.  */
enum
{
  SP_STREAM_INHERIT = -1,
  SP_STREAM_NULL = -2 /* Open /dev/null.  */
};

/* The exit status of a child that could not execute its command, as in a
   shell.  */
enum
{
  SP_EXEC_FAILURE_STATUS = 127
};

struct sp_fork_options
{
  const int *streams;

  /* Make the child the leader of a new process group.  */
  bool new_process_group;

  /* Have the kernel send SIGKILL to the child when its parent exits.  */
  bool kill_with_parent;

  /* Null, or a pipe that acts as a start barrier: the child is suspended until
     the parent closes the write end.  Several children can share one.  */
  const int *start_barrier;
};

/* Fork a child process with OPTIONS.  Return its ID in the parent, 0 in the
   child, or -1 with errno set.  The child exits with SP_EXEC_FAILURE_STATUS if
   it cannot apply OPTIONS.  */
pid_t sp_fork_process (const struct sp_fork_options *options);

/* Replace this process by a shell that runs COMMAND.  If that fails, exit with
   SP_EXEC_FAILURE_STATUS.  */
[[gnu::noreturn]] void sp_exec_shell (const char *command);

/* Start the program ARGV[0], which is searched for in $PATH, with the
   null-terminated arguments ARGV.  Return its process ID, or -1 with errno set
   if it cannot be executed.  */
pid_t sp_spawn_process (const char *const *argv, const int *streams);

/* Wait for the child PID to terminate, and return its wait status.  Return -1
   with errno set on failure.  A negative PID, from a failed start, is such a
   failure and leaves errno unchanged.  */
int sp_wait_for_process (pid_t pid);

/* Run ARGV as sp_spawn_process does, with no input, and return true if its
   exit status is 0.  Set *OUTPUT to a new string: its standard output and
   error without the final newline, or the reason why it could not be run.  */
bool sp_capture_process_output (const char *const *argv, char **output);

#endif
