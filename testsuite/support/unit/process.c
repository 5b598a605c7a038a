/* Child processes get their streams and their process group, wait at a start
   barrier, and report their status or the reason why they did not start.

   $ run_unit_test process_output
   $ run_unit_test process_start_barrier  */

#include "testsuite/lib/unit.h"

#include "support/process.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

UNIT_TEST (process_output, 1)
{
  const char *const succeeding[]
      = { "sh", "-c", "cat; echo out; echo err >&2", nullptr };
  const char *const failing[] = { "sh", "-c", "exit 3", nullptr };
  const char *const missing[] = { "./missing", nullptr };
  char *output;

  CHECK (sp_capture_process_output (succeeding, &output));
  CHECK (strcmp (output, "out\nerr") == 0);
  free (output);

  CHECK (!sp_capture_process_output (failing, &output) && !*output);
  free (output);

  CHECK (!sp_capture_process_output (missing, &output));
  CHECK (strstr (output, "cannot run ./missing: No such file"));
  free (output);

  CHECK (sp_wait_for_process (sp_spawn_process (missing, nullptr)) == -1);
  CHECK (errno == ENOENT);
  mark_case_relevant ();
}

UNIT_TEST (process_start_barrier, 1)
{
  const int timeout_ms = 100;
  int barrier[2], output[2];
  char byte;

  CHECK (pipe (barrier) == 0 && pipe (output) == 0);

  const int streams[] = { SP_STREAM_NULL, output[1], SP_STREAM_INHERIT };
  pid_t pid = sp_fork_process (
      &(struct sp_fork_options){ .streams = streams,
                                 .new_process_group = true,
                                 .start_barrier = barrier });

  if (pid == 0)
    sp_exec_shell ("cat; echo x; exit 3");
  CHECK (pid > 0 && getpgid (pid) == pid);
  CHECK (poll (&(struct pollfd){ output[0], POLLIN, 0 }, 1, timeout_ms) == 0);
  close (barrier[1]);
  CHECK (read (output[0], &byte, 1) == 1 && byte == 'x');

  int status = sp_wait_for_process (pid);
  CHECK (WIFEXITED (status) && WEXITSTATUS (status) == 3);
  mark_case_relevant ();
}
