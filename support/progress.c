/* Progress messages.  A SIGALRM handler prints them, so an operation that
   never calls sp_update_progress still shows its elapsed time.  On a terminal
   one line is rewritten every second; elsewhere a line is added every ten
   seconds.  An operation shorter than that prints nothing.  */

#include "support/progress.h"

#include "support/memory.h"
#include "support/text.h"

#include <errno.h>
#include <error.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum
{
  TERMINAL_PERIOD_SECONDS = 1,
  LOG_PERIOD_SECONDS = 10,

  /* A line that wraps cannot be rewritten.  */
  TITLE_WIDTH = 60
};

static const char erase_sequence[] = "\r\033[K";

static struct
{
  char *title;
  bool terminal;
  int period;
  struct sigaction old_action;
  volatile sig_atomic_t seconds, percent, shown;
} progress;

/* Write BEFORE, the decimal NUMBER and AFTER at END, and return the new end.
   Unlike printf, this is async-signal-safe.  */
static char *
append_number (char *end, const char *before, int number, const char *after)
{
  int divisor = 1;

  end = stpcpy (end, before);
  while (number / divisor >= 10)
    divisor *= 10;
  for (; divisor > 0; divisor /= 10)
    *end++ = (char)('0' + number / divisor % 10);
  return stpcpy (end, after);
}

static void
print_progress (void)
{
  char line[2 * TITLE_WIDTH];
  char *end = stpcpy (stpcpy (line, progress.terminal ? erase_sequence : ""),
                      progress.title);

  if (progress.percent >= 0)
    end = append_number (end, ", ", progress.percent, "%");
  end = append_number (end, " (", progress.seconds,
                       progress.terminal ? " s)" : " s)\n");
  progress.shown = write (STDERR_FILENO, line, end - line) > 0;
}

static void
handle_alarm (int)
{
  int saved_errno = errno;

  progress.seconds += progress.period;
  print_progress ();
  errno = saved_errno;
}

static void
erase_line (void)
{
  if (progress.terminal && progress.shown)
    fputs (erase_sequence, stderr);
  progress.shown = false;
}

/* The hook of glibc's `error': erase the progress line before a message.  */
static void
print_message_prefix (void)
{
  erase_line ();
  fprintf (stderr, "%s: ", program_invocation_name);
}

static void
set_timer (int seconds)
{
  struct timeval period = { .tv_sec = seconds };

  setitimer (ITIMER_REAL, &(struct itimerval){ period, period }, nullptr);
}

void
sp_begin_progress (const char *verb, const char *object)
{
  const char *setting = getenv ("STATICPROF_PROGRESS");
  const char *terminal = getenv ("TERM");

  if (setting && strcmp (setting, "never") == 0)
    return;
  progress.title = sp_sanitize_text (
      sp_format ("%s: %s %s", program_invocation_name, verb, object));
  sp_truncate_text (progress.title, TITLE_WIDTH);
  progress.terminal
      = isatty (STDERR_FILENO) && terminal && strcmp (terminal, "dumb") != 0;
  progress.period
      = progress.terminal ? TERMINAL_PERIOD_SECONDS : LOG_PERIOD_SECONDS;
  progress.seconds = 0;
  progress.percent = -1;
  if (setting && strcmp (setting, "always") == 0)
    print_progress ();
  error_print_progname = print_message_prefix;
  sigaction (SIGALRM,
             &(struct sigaction){ .sa_handler = handle_alarm,
                                  .sa_flags = SA_RESTART },
             &progress.old_action);
  set_timer (progress.period);
}

void
sp_update_progress (size_t done, size_t total)
{
  progress.percent = (int)(100 * done / SP_MAX (total, 1));
}

void
sp_end_progress (void)
{
  if (!progress.title)
    return;
  set_timer (0);
  sigaction (SIGALRM, &progress.old_action, nullptr);
  erase_line ();
  free (progress.title);
  progress.title = nullptr;
}
