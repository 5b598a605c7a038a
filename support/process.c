/* Child processes.  sp_spawn_process uses posix_spawnp, which reports a failed
   exec to the parent.  sp_fork_process serves callers that run code in the
   child, or that must attach to it before it starts.  */

#include "support/process.h"

#include "support/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  N_STREAMS = 3
};

static const char null_device[] = "/dev/null";

/* Make the descriptor TARGET refer to STREAM.  */
static bool
redirect_stream (int stream, int target)
{
  if (stream != SP_STREAM_NULL)
    return stream == SP_STREAM_INHERIT || dup2 (stream, target) >= 0;

  int null = open (null_device, O_RDWR);

  return null == target
         || (null >= 0 && dup2 (null, target) >= 0 && close (null) == 0);
}

/* Block until every other process has closed the write end of BARRIER.  */
static bool
wait_at_barrier (const int *barrier)
{
  char byte;

  return close (barrier[1]) == 0
         && TEMP_FAILURE_RETRY (read (barrier[0], &byte, 1)) == 0;
}

static bool
set_up_child (const struct sp_fork_options *options)
{
  if (options->new_process_group)
    setpgid (0, 0);
  if (options->kill_with_parent)
    prctl (PR_SET_PDEATHSIG, SIGKILL);
  if (options->start_barrier && !wait_at_barrier (options->start_barrier))
    return false;
  for (int i = 0; options->streams && i < N_STREAMS; i++)
    if (!redirect_stream (options->streams[i], i))
      return false;
  return true;
}

pid_t
sp_fork_process (const struct sp_fork_options *options)
{
  pid_t pid = fork ();

  if (pid == 0 && !set_up_child (options))
    _exit (SP_EXEC_FAILURE_STATUS);

  /* Both processes call setpgid, so that the group exists whichever of them
     runs first.  */
  if (pid > 0 && options->new_process_group)
    setpgid (pid, pid);
  return pid;
}

void
sp_exec_shell (const char *command)
{
  execl ("/bin/sh", "sh", "-c", command, (char *)nullptr);
  _exit (SP_EXEC_FAILURE_STATUS);
}

pid_t
sp_spawn_process (const char *const *argv, const int *streams)
{
  posix_spawn_file_actions_t actions;
  pid_t pid;

  posix_spawn_file_actions_init (&actions);

  /* Duplicate first: a descriptor in STREAMS may itself be below 3.  */
  for (int i = 0; streams && i < N_STREAMS; i++)
    if (streams[i] >= 0)
      posix_spawn_file_actions_adddup2 (&actions, streams[i], i);
  for (int i = 0; streams && i < N_STREAMS; i++)
    if (streams[i] == SP_STREAM_NULL)
      posix_spawn_file_actions_addopen (&actions, i, null_device, O_RDWR, 0);

  int error_number = posix_spawnp (&pid, argv[0], &actions, nullptr,
                                   (char *const *)argv, environ);

  posix_spawn_file_actions_destroy (&actions);
  if (error_number == 0)
    return pid;
  errno = error_number;
  return -1;
}

int
sp_wait_for_process (pid_t pid)
{
  int status;

  return pid > 0 && TEMP_FAILURE_RETRY (waitpid (pid, &status, 0)) == pid
             ? status
             : -1;
}

/* Read DESCRIPTOR to its end, and return the text as a new string without the
   final newline.  */
static char *
read_text (int descriptor)
{
  char buffer[BUFSIZ], *text;
  size_t size;
  FILE *stream = sp_check_allocation (open_memstream (&text, &size));
  ssize_t n_read;

  while ((n_read = read (descriptor, buffer, sizeof buffer)) > 0)
    fwrite (buffer, 1, n_read, stream);
  fclose (stream);
  if (size > 0 && text[size - 1] == '\n')
    text[size - 1] = '\0';
  return sp_check_allocation (text);
}

bool
sp_capture_process_output (const char *const *argv, char **output)
{
  int pipe_ends[2];

  if (pipe2 (pipe_ends, O_CLOEXEC) != 0)
    {
      *output = sp_format ("cannot create a pipe for %s: %m", argv[0]);
      return false;
    }

  const int streams[] = { SP_STREAM_NULL, pipe_ends[1], pipe_ends[1] };
  pid_t pid = sp_spawn_process (argv, streams);

  if (pid < 0)
    *output = sp_format ("cannot run %s: %m", argv[0]);
  close (pipe_ends[1]);
  if (pid > 0)
    *output = read_text (pipe_ends[0]);
  close (pipe_ends[0]);
  return sp_wait_for_process (pid) == 0;
}
