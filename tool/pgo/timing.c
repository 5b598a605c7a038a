/* Timing the user's workload on the plain and the optimized build.  The runs
   alternate rather than overlap, since a workload may use a fixed port or
   file, or several threads.  They are compared by CPU time, which other load
   affects less than elapsed time.  */

#include "tool/pgo/timing.h"

#include "support/file-tree.h"
#include "support/memory.h"
#include "support/process.h"
#include "support/progress.h"
#include "support/timer.h"
#include "tool/pgo/builds.h"
#include "tool/pgo/commands.h"
#include "tool/pgo/files/compiled-files.h"
#include "tool/pgo/files/work-directory.h"
#include "tool/shell-words.h"

#include <error.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum
{
  MIN_ROUNDS = 3,
  MAX_ROUNDS = 11,
  BUDGET_SECONDS = 20
};

/* Below this CPU time in seconds, process startup dominates a run.  */
#define MIN_RUN_SECONDS 0.02

/* The timed builds, baseline first.  */
static const enum sp_build_mode timed_modes[]
    = { SP_BUILD_PLAIN, SP_BUILD_OPTIMIZED };

/* Builds in place write the same paths, so each one's programs are saved, and
   are copied back before each of its runs.  */
static struct saved_program
{
  enum sp_build_mode mode;
  char *path, *saved_path;
} *saved_programs;
static int n_saved_programs;
static enum sp_build_mode installed_mode = SP_BUILD_OPTIMIZED;

void
sp_save_programs (const struct sp_pgo_project *project,
                  enum sp_build_mode mode)
{
  struct sp_error failure;

  for (int i = 0; project->in_place && i < project->outputs.n_paths; i++)
    if (sp_linked_file_p (project->outputs.paths[i]))
      {
        struct saved_program program
            = { mode, sp_copy_string (project->outputs.paths[i]),
                sp_format ("%s/temporary/program-%d", project->work_directory,
                           n_saved_programs) };

        if (!sp_copy_file (program.path, program.saved_path, &failure))
          error (EXIT_FAILURE, 0, "%s", failure.message);
        *SP_APPEND (saved_programs, n_saved_programs) = program;
      }
}

static void
install_programs (enum sp_build_mode mode)
{
  struct sp_error failure;

  for (int i = 0; mode != installed_mode && i < n_saved_programs; i++)
    if (saved_programs[i].mode == mode
        && !sp_copy_file (saved_programs[i].saved_path, saved_programs[i].path,
                          &failure))
      error (0, 0, "%s", failure.message);
  installed_mode = mode;
}

void
sp_restore_optimized_programs (void)
{
  install_programs (SP_BUILD_OPTIMIZED);
}

/* The timer's callback before each run of the command INDEX.  */
static void
prepare_run (size_t index, void *)
{
  sp_terminate_descendants ();
  install_programs (timed_modes[index]);
}

/* Return a new shell command that runs PROJECT's workload on its build in
   MODE.  */
static char *
format_run_command (const struct sp_pgo_project *project,
                    enum sp_build_mode mode)
{
  char *root = sp_get_build_root (project, mode), *command;
  size_t size;
  FILE *stream = sp_check_allocation (open_memstream (&command, &size));

  fputs ("cd ", stream);
  sp_write_shell_word (stream, root);
  fprintf (stream, " || exit\n%s", project->options.run_command);
  fclose (stream);
  free (root);
  return sp_check_allocation (command);
}

static void
print_timings (const struct sp_timing *timings, size_t n_rounds)
{
  const struct sp_timing *optimized = &timings[1];

  printf ("Speed:    %.2f times the plain build's (standard deviation %.2f "
          "over %zu runs)\n"
          "          %.3f s of CPU time against %.3f s\n",
          optimized->speedup, optimized->speedup_stddev, n_rounds,
          optimized->seconds, timings[0].seconds);
  if (timings[0].seconds < MIN_RUN_SECONDS)
    puts ("          The workload is too short for a reliable comparison.");
}

/* Time the COMMANDS for timed_modes with OPTIONS, and print the result.  The
   first round warms the caches, and determines the number of rounds.  */
static bool
compare_commands (const char *const *commands, struct sp_timer_options options,
                  struct sp_timer_error *failure)
{
  struct sp_timing timings[SP_LENGTH (timed_modes)];
  double start_time = sp_get_monotonic_time ();

  sp_begin_progress ("timing", "the plain and the optimized build");

  bool ok = sp_time_commands (commands, SP_LENGTH (timings), &options, timings,
                              failure);
  double affordable_rounds
      = BUDGET_SECONDS / (sp_get_monotonic_time () - start_time);

  options.rounds
      = (size_t)SP_CLAMP (affordable_rounds, MIN_ROUNDS, MAX_ROUNDS);
  options.report_progress = sp_update_progress;
  ok = ok
       && sp_time_commands (commands, SP_LENGTH (timings), &options, timings,
                            failure);
  sp_end_progress ();
  sp_exit_if_interrupted ();
  if (ok)
    print_timings (timings, options.rounds);
  else if (!failure->command)
    error (EXIT_FAILURE, failure->errnum, "cannot %s", failure->action);
  return ok;
}

bool
sp_time_workload (const struct sp_pgo_project *project)
{
  if (project->in_place && n_saved_programs == 0)
    {
      puts ("Speed:    not timed, since no program of the build was found");
      return true;
    }

  char *log_path = sp_get_log_path (project, "timing");
  int log = open (log_path, O_WRONLY | O_CREAT | O_CLOEXEC, DEFFILEMODE);
  const struct sp_timer_options options
      = { .cpu_time = true,
          .rounds = 1,
          .cpu = SP_ANY_CPU,
          .streams = (int[]){ SP_STREAM_NULL, SP_STREAM_NULL, log },
          .prepare = prepare_run };
  const char *commands[] = { format_run_command (project, timed_modes[0]),
                             format_run_command (project, timed_modes[1]) };
  struct sp_timer_error failure;
  struct sp_timing ignored;
  bool timed = compare_commands (commands, options, &failure);

  /* A workload that cannot be repeated fails on whichever build runs next.  */
  bool regressed
      = !timed && failure.index > 0
        && sp_time_commands (commands, 1, &options, &ignored, &failure);

  sp_exit_if_interrupted ();
  if (regressed)
    {
      sp_print_log_tail (project, "timing");
      error (0, 0,
             "the command '%s' fails on the optimized build, but not on the "
             "plain one",
             project->options.run_command);
    }
  else if (!timed)
    printf ("Speed:    not timed, since the workload fails when it is "
            "repeated\n          See %s\n",
            sp_get_display_path (project, log_path));
  for (int i = 0; i < SP_LENGTH (commands); i++)
    free ((char *)commands[i]);
  close (log);
  free (log_path);
  return !regressed;
}
