/* Run the user's build command and workload, with their output redirected to
   the work directory.  */

#include "tune/driver/commands.h"

#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/memory.h"
#include "support/timer.h"
#include "tune/driver/work-directory.h"

#include <errno.h>
#include <error.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum
{
  LOG_TAIL_BYTES = 2000
};

static const char shell_safe_characters[] = "/._-+0123456789"
                                            "abcdefghijklmnopqrstuvwxyz"
                                            "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* Return a new path for PATH that needs no quoting in a shell or a makefile.
   If necessary it is a symbolic link in PROJECT's work directory, reached
   through this process's /proc/PID/fd, so that nothing outside needs
   cleanup.  */
static char *
get_shell_safe_path (const struct sp_project *project, const char *path)
{
  static int work_fd, n_aliases;

  if (!path[strspn (path, shell_safe_characters)])
    return sp_copy_string (path);
  if (!work_fd
      && (work_fd = open (project->work_directory, O_PATH | O_CLOEXEC)) < 0)
    error (EXIT_FAILURE, errno, "cannot open %s", project->work_directory);

  /* GCC derives a plugin's name from its file name.  */
  char *name = sp_format ("aliases/%d", n_aliases++);
  char *alias = sp_format ("/proc/%ld/fd/%d/%s/staticprof.so", (long)getpid (),
                           work_fd, name);

  free (sp_reset_work_subdirectory (project, name));
  if (symlink (path, alias) != 0)
    error (EXIT_FAILURE, errno, "cannot create a link in %s",
           project->work_directory);
  free (name);
  return alias;
}

char *
sp_format_path_flag (const struct sp_project *project, const char *key,
                     const char *path)
{
  char *safe_path = get_shell_safe_path (project, path);
  char *flag = sp_format ("-fplugin-arg-staticprof-%s=%s", key, safe_path);

  free (safe_path);
  return flag;
}

/* Create or truncate NAME in PROJECT's work directory, and return a descriptor
   for writing.  */
static int
create_work_file (const struct sp_project *project, const char *name)
{
  char *path = sp_get_work_path (project, name);
  int descriptor = open (path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC,
                         S_IRUSR | S_IWUSR);

  if (descriptor < 0)
    error (EXIT_FAILURE, errno, "cannot write %s", path);
  free (path);
  return descriptor;
}

/* Run COMMAND with the standard STREAMS, and return its wait status.  It is
   killed after TIMEOUT seconds, unless that is 0.  */
static int
run_untraced (const char *command, const int *streams, double timeout)
{
  const struct sp_timer_options options = {
    .rounds = 1, .cpu = SP_ANY_CPU, .timeout = timeout, .streams = streams
  };
  struct sp_timer_error timer_error;
  struct sp_timing timing;

  if (sp_time_commands (&command, 1, &options, &timing, &timer_error))
    return 0;
  if (!timer_error.command)
    error (EXIT_FAILURE, timer_error.errnum, "cannot %s", timer_error.action);
  return timer_error.status;
}

/* Run COMMAND with its output in PROJECT's log file, and return its wait
   status.  */
static int
run_logged (const struct sp_project *project, const char *command)
{
  int null = open ("/dev/null", O_RDONLY | O_CLOEXEC),
      log = create_work_file (project, "log");
  int status = run_untraced (command, (int[]){ null, log, log }, 0);

  close (log);
  close (null);
  return status;
}

/* Set $STATICPROF_FLAGS to load the plugin with FLAGS, and to describe the
   units in the directory UNITS.  A different digest in each build defeats
   compiler caches.  */
static void
export_plugin_flags (const struct sp_project *project, const char *flags,
                     const char *units)
{
  char *plugin = get_shell_safe_path (project, project->plugin),
       *units_flag = sp_format_path_flag (project, "units", units);
  char *all_flags = sp_format (
      "-fplugin=%s %s -fplugin-arg-staticprof-digest=%016" PRIx64 " %s",
      plugin, units_flag,
      sp_hash_combine (project->searcher_id,
                       (uint64_t)(1e6 * sp_get_monotonic_time ())),
      flags);

  setenv ("STATICPROF_FLAGS", all_flags, true);
  free (all_flags);
  free (units_flag);
  free (plugin);
}

int
sp_run_build (struct sp_project *project, const char *flags,
              const char *units_name)
{
  char *directory = sp_reset_work_subdirectory (project, units_name);
  char *command = sp_format ("%s%s",
                             project->plan.force_rebuild
                                 ? "export GNUMAKEFLAGS=\"-B $GNUMAKEFLAGS\"\n"
                                 : "",
                             project->plan.build_command);
  struct sp_unit_list built = {};
  struct sp_error failure;
  double start_time = sp_get_monotonic_time ();

  export_plugin_flags (project, flags, directory);

  int status = run_logged (project, command);
  project->plan.build_seconds = sp_get_monotonic_time () - start_time;
  sp_exit_on_failure (sp_read_unit_list (&built, directory, &failure),
                      &failure);

  int n_units = built.n_units;
  sp_unit_list_free (&built);
  free (command);
  free (directory);
  return status == 0 ? n_units : -1;
}

double
sp_get_run_timeout (const struct sp_project *project)
{
  const double min_timeout = 10, max_slowdown = 20,
               usual_seconds = project->plan.run_seconds;

  return usual_seconds > 0 ? min_timeout + max_slowdown * usual_seconds
                           : SP_MAX (project->budget_seconds, min_timeout);
}

int
sp_run_workload (const struct sp_project *project,
                 const struct sp_trace_callbacks *callbacks,
                 uint64_t *output_hash, struct sp_error *failure)
{
  const int streams[] = { open ("/dev/null", O_RDONLY | O_CLOEXEC),
                          create_work_file (project, "output"),
                          create_work_file (project, "log") };
  char *path = sp_get_work_path (project, "output");
  double start_time = sp_get_monotonic_time (),
         timeout = sp_get_run_timeout (project);
  int status = -1;

  if (callbacks)
    sp_trace_command (project->plan.run_command, streams, timeout, callbacks,
                      &status, failure);
  else
    status = run_untraced (project->plan.run_command, streams, timeout);
  if (status > 0 && sp_get_monotonic_time () - start_time > timeout)
    dprintf (streams[STDERR_FILENO], "The run was killed after %.0f s%s.\n",
             timeout,
             project->plan.run_seconds > 0
                 ? ""
                 : "; if it needs more, raise --budget");
  for (int i = 0; i < SP_LENGTH (streams); i++)
    close (streams[i]);
  *output_hash = 0;
  sp_hash_files (output_hash, path);
  unlink (path);
  free (path);
  return status;
}

static bool
print_log_tail (const struct sp_file *file, void *, struct sp_error *)
{
  size_t size = SP_MIN (file->size, LOG_TAIL_BYTES);

  fwrite (file->data + file->size - size, 1, size, stderr);
  return true;
}

void
sp_exit_with_command_log (const struct sp_project *project,
                          const char *description)
{
  struct sp_error ignored;

  sp_read_file (sp_get_work_path (project, "log"), print_log_tail, nullptr,
                &ignored);
  error (0, 0, "%s failed", description);
  exit (EXIT_FAILURE);
}
