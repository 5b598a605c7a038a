/* Running a command and waiting for all of its descendants.  The process makes
   itself a child subreaper (PR_SET_CHILD_SUBREAPER), so daemons that the
   command starts are reparented to it and can be waited for.  */

#include "tool/record/supervisor.h"

#include "support/memory.h"
#include "support/process.h"

#include <errno.h>
#include <error.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* The exit statuses that shells use.  */
enum
{
  EXIT_NOT_EXECUTABLE = 126,
  EXIT_NOT_FOUND = 127,
  EXIT_SIGNAL_BASE = 128
};

enum
{
  POLLS_PER_SECOND = 100
};

static volatile pid_t child_pid;
static volatile sig_atomic_t interrupted;

/* A signal that arrived before there was a child to forward it to, or 0.  */
static volatile sig_atomic_t pending_signal;

/* The signal handler.  Forward a signal to the child, unless it comes from the
   terminal, which signals the whole process group.  This process continues so
   that it can save the counts, even after SIGPIPE on its standard error.  */
static void
forward_signal (int signal_number, siginfo_t *info, void *)
{
  int saved_errno = errno;

  if (signal_number == SIGPIPE)
    return;
  if (signal_number != SIGUSR1 && signal_number != SIGUSR2)
    interrupted = true;
  if (child_pid == 0)
    pending_signal = signal_number;
  else if (info->si_code != SI_KERNEL)
    kill (child_pid, signal_number);
  errno = saved_errno;
}

static void
install_signal_handlers (void)
{
  static const int signals[]
      = { SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2, SIGPIPE };
  const struct sigaction action = { .sa_sigaction = forward_signal,
                                    .sa_flags = SA_SIGINFO | SA_RESTART };
  struct sigaction inherited;

  for (int i = 0; i < SP_LENGTH (signals); i++)
    if (sigaction (signals[i], nullptr, &inherited) == 0
        && inherited.sa_handler != SIG_IGN)
      sigaction (signals[i], &action, nullptr);

  /* If SIGCHLD was inherited as ignored, children cannot be waited for.  */
  signal (SIGCHLD, SIG_DFL);
}

/* Wait for the child PID and return its exit status, as a shell reports it.
   Reap any orphans that exit before it.  */
static int
wait_for_child (pid_t pid)
{
  int status = 0;

  child_pid = pid;
  if (pending_signal)
    kill (pid, pending_signal);
  for (pid_t reaped = 0; reaped != pid && reaped != -1;)
    reaped = wait (&status);
  child_pid = 0;
  return WIFSIGNALED (status) ? EXIT_SIGNAL_BASE + WTERMSIG (status)
                              : WEXITSTATUS (status);
}

/* Reap the children that have exited.  Return true if any child remains.  */
static bool
reap_children (void)
{
  pid_t reaped;

  do
    reaped = waitpid (-1, nullptr, WNOHANG);
  while (reaped > 0);
  return reaped == 0;
}

/* Become the parent of the command's orphans, and of no other process.  A
   child that was inherited across exec, as with `2> >(tee log)', may be
   waiting for this process to exit.  If there is one, continue in a new
   process, which has no children.  */
static void
become_subreaper (void)
{
  pid_t supervisor
      = reap_children () ? sp_fork_process (&(struct sp_fork_options){}) : 0;

  if (supervisor > 0)
    exit (wait_for_child (supervisor));
  prctl (PR_SET_CHILD_SUBREAPER, 1);
}

/* Wait up to TIMEOUT_SECONDS for the orphans, and return true if any remains.
   After an interrupt, which they may also have received, the timeout is one
   second.  */
static bool
wait_for_orphans (long timeout_seconds)
{
  for (long n_polls = 0; reap_children (); n_polls++)
    {
      if (n_polls >= timeout_seconds * POLLS_PER_SECOND
          || (interrupted && n_polls >= POLLS_PER_SECOND))
        return true;
      if (n_polls == 2 * POLLS_PER_SECOND)
        error (0, 0,
               "waiting up to %ld seconds for the command's background "
               "processes; interrupt to save their counts now",
               timeout_seconds);
      usleep (1000000 / POLLS_PER_SECOND);
    }
  return false;
}

void
sp_become_supervisor (void)
{
  install_signal_handlers ();
  become_subreaper ();
}

bool
sp_interrupted_p (void)
{
  return interrupted;
}

struct sp_command_result
sp_run_supervised (char **argv, long timeout_seconds)
{
  pid_t pid = sp_spawn_process ((const char *const *)argv, nullptr);

  if (pid < 0)
    {
      int status = errno == ENOENT ? EXIT_NOT_FOUND : EXIT_NOT_EXECUTABLE;

      error (0, errno, "cannot run %s", argv[0]);
      return (struct sp_command_result){ .exit_status = status };
    }

  int status = wait_for_child (pid);
  return (struct sp_command_result){ status, true,
                                     wait_for_orphans (timeout_seconds) };
}
