/* Running the shell scripts of `staticprof pgo'.  Each runs in a new session
   with no input, so it cannot wait for the terminal.  This process and
   `staticprof record' are child subreapers, so every orphan becomes a child of
   one of them, and can be terminated even if it is a daemon.  */

#include "tool/pgo/commands.h"

#include "support/files.h"
#include "support/memory.h"
#include "support/process.h"
#include "support/progress.h"
#include "support/timer.h"
#include "tool/pgo/files/work-directory.h"
#include "tool/record/supervisor.h"
#include "tool/shell-words.h"

#include <dirent.h>
#include <errno.h>
#include <error.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  EXIT_SIGNAL_BASE = 128,
  POLL_MICROSECONDS = 10000,
  GRACE_SECONDS = 2, /* Between SIGTERM and SIGKILL.  */
  MAX_LINE_BYTES = 512,
  LOG_TAIL_LINES = 20,
  LOG_TAIL_BYTES = 4000
};

/* Return the parent of the process whose directory in /proc is NAME, or 0.  */
static pid_t
get_parent_id (const char *name)
{
  char *path = sp_format ("/proc/%s/stat", name), line[MAX_LINE_BYTES] = "";
  int descriptor = open (path, O_RDONLY | O_CLOEXEC);
  bool ok = descriptor >= 0 && read (descriptor, line, sizeof line - 1) > 0;

  /* The line starts with `PID (COMMAND) STATE PPID'.  */
  const char *command_end = ok ? strrchr (line, ')') : nullptr;

  if (descriptor >= 0)
    close (descriptor);
  free (path);
  return command_end
             ? (pid_t)strtol (command_end + strlen (") S "), nullptr, 10)
             : 0;
}

/* Send a signal to each child of PARENT: SIGTERM until the monotonic time
   KILL_TIME, and then SIGKILL.  */
static void
signal_children (pid_t parent, double kill_time)
{
  int signal_number = sp_get_monotonic_time () < kill_time ? SIGTERM : SIGKILL;
  DIR *processes = opendir ("/proc");

  if (!processes)
    error (EXIT_FAILURE, errno, "cannot read /proc");
  for (const struct dirent *entry; (entry = readdir (processes));)
    {
      pid_t pid = (pid_t)strtol (entry->d_name, nullptr, 10);

      if (pid > 0 && get_parent_id (entry->d_name) == parent)
        kill (pid, signal_number);
    }
  closedir (processes);
}

void
sp_terminate_descendants (void)
{
  double kill_time = sp_get_monotonic_time () + GRACE_SECONDS;

  for (pid_t reaped; (reaped = waitpid (-1, nullptr, WNOHANG)) >= 0;)
    if (reaped == 0)
      {
        signal_children (getpid (), kill_time);
        usleep (POLL_MICROSECONDS);
      }
}

void
sp_exit_if_interrupted (void)
{
  if (!sp_interrupted_p ())
    return;
  sp_end_progress ();
  error (EXIT_SIGNAL_BASE + SIGINT, 0, "interrupted");
}

char *
sp_get_log_path (const struct sp_pgo_project *project, const char *log_name)
{
  return sp_format ("%s/logs/%s.log", project->work_directory, log_name);
}

/* Return SCRIPT's text as a new string, after the definitions that it may
   use.  */
static char *
format_script (const struct sp_pgo_project *project, struct sp_script script)
{
  const struct sp_pgo_options *options = &project->options;
  char *library_path = sp_get_pgo_path (project, SP_RECIPES_SCRIPT_NAME),
       *text;
  size_t size;
  FILE *stream = sp_check_allocation (open_memstream (&text, &size));

  if (!script.from_user)
    {
      fputs ("cd ./", stream);
      sp_write_shell_word (
          stream, options->subdirectory ? options->subdirectory : ".");
      fprintf (stream,
               " || exit\njobs=%ld timeout=%ld build=", options->n_jobs,
               options->timeout_seconds);
      sp_write_shell_word (stream, project->build_directory);
      fputs ("\nset --", stream);
      sp_write_shell_words (stream, options->arguments, options->n_arguments);
      fputs ("\n. ", stream);
      sp_write_shell_word (stream, library_path);
      fputc ('\n', stream);
    }
  free (library_path);
  fputs (script.text, stream);
  fclose (stream);
  return sp_check_allocation (text);
}

/* Replace this process by `staticprof record' for SCRIPT, whose full text is
   TEXT.  The command's exit status goes to the file STATUS_PATH, since
   `record' continues until the daemons have exited too.  */
[[gnu::noreturn]] static void
exec_record (struct sp_script script, const char *text,
             const char *status_path)
{
  execl ("/proc/self/exe", "staticprof", "record", "-o", script.profile_path,
         script.is_test_suite ? "--tests" : "--", "/bin/sh", "-c",
         "/bin/sh -c \"$0\"; echo $? >\"$1\"", text, status_path,
         (char *)nullptr);
  _exit (SP_EXEC_FAILURE_STATUS);
}

/* Start SCRIPT with its output on the descriptor LOG, and return its process
   ID.  STATUS_PATH is as for exec_record.  */
static pid_t
start_script (const struct sp_pgo_project *project, struct sp_script script,
              int log, const char *status_path)
{
  char *text = format_script (project, script);

  if (script.verb)
    dprintf (log, "--- %s %s, in %s\n", script.verb, script.object,
             project->root_directory);

  pid_t pid = sp_fork_process (&(struct sp_fork_options){
      .streams = (int[]){ SP_STREAM_NULL, log, log } });
  if (pid < 0)
    error (EXIT_FAILURE, errno, "cannot start a process");
  if (pid > 0)
    {
      free (text);
      return pid;
    }

  setsid ();
  prctl (PR_SET_PDEATHSIG, SIGTERM);
  if (chdir (project->root_directory) != 0)
    _exit (SP_EXEC_FAILURE_STATUS);
  setenv ("PWD", project->root_directory, true);
  if (script.profile_path)
    exec_record (script, text, status_path);
  sp_exec_shell (text);
}

/* Update the progress from the last line in LOG that has the form of Ninja's
   `[3/8]', or of CMake's `[ 37%]'.  */
static void
update_progress (int log)
{
  char text[MAX_LINE_BYTES] = "";
  off_t end = lseek (log, 0, SEEK_END);

  if (pread (log, text, sizeof text - 1,
             SP_MAX (end - (off_t)sizeof text + 1, 0))
      < 0)
    return;
  for (char *line = text; (line = strstr (line, "\n["));)
    {
      size_t done = strtoul (line + 2, &line, 10);
      size_t total = *line == '%'   ? 100
                     : *line == '/' ? strtoul (line + 1, nullptr, 10)
                                    : 0;

      if (total > 0 && done <= total)
        sp_update_progress (done, total);
    }
}

/* Wait for the process PID of SCRIPT, whose output goes to LOG.  STATUS_PATH
   is as for exec_record.  */
static struct sp_script_result
wait_for_script (const struct sp_pgo_project *project, struct sp_script script,
                 pid_t pid, int log, const char *status_path)
{
  double timeout
      = script.has_timeout ? (double)project->options.timeout_seconds : 0;
  double start_time = sp_get_monotonic_time (), kill_time = 0;
  struct sp_script_result result = {};
  int status = 0;

  while (waitpid (pid, &status, WNOHANG) == 0)
    {
      double now = sp_get_monotonic_time ();
      struct stat status_file;
      bool finished
          = stat (status_path, &status_file) == 0 && status_file.st_size > 0;

      if (kill_time == 0)
        {
          result.timed_out
              = !finished && timeout > 0 && now - start_time > timeout;
          if (finished || result.timed_out || sp_interrupted_p ())
            kill_time = now + GRACE_SECONDS;
        }

      /* `record' must exit by itself, to save the counts and remove the raw
         counters.  */
      if (kill_time > 0 && script.profile_path)
        signal_children (pid, kill_time);
      else if (kill_time > 0)
        break;
      update_progress (log);
      usleep (POLL_MICROSECONDS);
    }
  result.exit_status = WIFSIGNALED (status)
                           ? EXIT_SIGNAL_BASE + WTERMSIG (status)
                           : WEXITSTATUS (status);
  return result;
}

/* The sp_file_reader that stores the integer in FILE in *VALUE.  */
static bool
read_integer (const struct sp_file *file, void *value, struct sp_error *)
{
  char *text = sp_check_allocation (strndup (file->data, file->size));

  *(int *)value = (int)strtol (text, nullptr, 10);
  free (text);
  return true;
}

struct sp_script_result
sp_run_script (const struct sp_pgo_project *project, struct sp_script script)
{
  char *log_path = sp_get_log_path (project, script.log_name);
  char *status_path = sp_get_pgo_path (project, "temporary/status");
  int log
      = open (log_path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, DEFFILEMODE);
  struct sp_error ignored;

  sp_exit_if_interrupted ();
  if (log < 0)
    error (EXIT_FAILURE, errno, "cannot write %s", log_path);
  unlink (status_path);
  if (script.verb)
    sp_begin_progress (script.verb, script.object);

  struct sp_script_result result = wait_for_script (
      project, script, start_script (project, script, log, status_path), log,
      status_path);

  sp_terminate_descendants ();
  sp_end_progress ();
  sp_exit_if_interrupted ();
  sp_read_file (status_path, read_integer, &result.exit_status, &ignored);
  if (result.timed_out)
    result.exit_status = EXIT_SIGNAL_BASE + SIGTERM;
  close (log);
  free (status_path);
  free (log_path);
  return result;
}

/* The sp_file_reader that prints the end of FILE.  */
static bool
print_tail (const struct sp_file *file, void *, struct sp_error *)
{
  size_t length = 0;

  for (int n_lines = 0; length < SP_MIN (file->size, LOG_TAIL_BYTES); length++)
    if (file->data[file->size - length - 1] == '\n'
        && n_lines++ == LOG_TAIL_LINES)
      break;
  fwrite (file->data + file->size - length, 1, length, stderr);
  return true;
}

void
sp_print_log_tail (const struct sp_pgo_project *project, const char *log_name)
{
  char *path = sp_get_log_path (project, log_name);
  struct sp_error ignored;

  sp_read_file (path, print_tail, nullptr, &ignored);
  free (path);
}
