/* Comparative timing of commands.

   On a shared machine, two runs of one binary differ by more than most
   optimizations gain.  Commands that run concurrently on one CPU alternate
   every few milliseconds, so they suffer the same interference, and the ratio
   of their CPU times is stable although the times are not.  Hence ratios are
   computed within a round, and only then summarized.  The start order is
   shuffled in each round to remove any bias toward the first command.  */

#include "support/timer.h"

#include "support/memory.h"
#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* The lower bound on a time.  It keeps ratios finite when a command is shorter
   than the clock's resolution.  */
#define MIN_SECONDS 1e-6

#define CALIBRATION_ITERATIONS 20000

struct job
{
  const char *command;
  size_t index;
  /* The memory file to which a call writes its time, or -1.  */
  int result_file;
  /* The time of each round.  */
  double *seconds;
  /* The ID of the process and its group, or 0 if it is not running.  */
  pid_t pid;
  double log_calibration_sum, n_calibrations;
};

struct timer
{
  const struct sp_timer_options *options;
  int cpu;
  size_t round;
  /* The signals that are blocked and awaited, and the caller's settings.  */
  sigset_t awaited, saved_mask;
  struct sigaction saved_child_action;
  struct sp_timer_error *failure;
};

static bool
record_failure (struct timer *timer, const char *action)
{
  *timer->failure
      = (struct sp_timer_error){ .action = action, .errnum = errno };
  return false;
}

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double
sp_get_monotonic_time (void)
{
  return read_clock (CLOCK_MONOTONIC);
}

static double
get_cpu_seconds (const struct rusage *usage)
{
  return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec)
         + (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) * 1e-6;
}

/* Block SIGCHLD and the termination signals, for sigtimedwait.  The commands
   have their own process groups, which do not receive the terminal's signals,
   so those must be forwarded.  */
static void
block_signals (struct timer *timer)
{
  static const int termination_signals[]
      = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
  struct sigaction action = { .sa_handler = SIG_DFL };

  /* An inherited SIG_IGN would discard the children's resource usage.  */
  sigaction (SIGCHLD, &action, &timer->saved_child_action);
  sigemptyset (&timer->awaited);
  sigaddset (&timer->awaited, SIGCHLD);
  for (size_t i = 0;
       i < sizeof termination_signals / sizeof *termination_signals; i++)
    if (sigaction (termination_signals[i], nullptr, &action) == 0
        && action.sa_handler != SIG_IGN)
      sigaddset (&timer->awaited, termination_signals[i]);
  sigprocmask (SIG_BLOCK, &timer->awaited, &timer->saved_mask);
}

static void
restore_signals (const struct timer *timer)
{
  sigaction (SIGCHLD, &timer->saved_child_action, nullptr);
  sigprocmask (SIG_SETMASK, &timer->saved_mask, nullptr);
}

/* In the child process: run JOB.  */
[[gnu::noreturn]] static void
run_job (const struct timer *timer, const struct job *job)
{
  sigprocmask (SIG_SETMASK, &timer->saved_mask, nullptr);
  if (!timer->options->call)
    sp_exec_shell (job->command);
  timer->options->call (job->index, timer->options->context);
  _exit (SP_EXEC_FAILURE_STATUS);
}

static bool
pin_to_cpu (pid_t process, int cpu)
{
  cpu_set_t cpus;

  CPU_ZERO (&cpus);
  CPU_SET (cpu, &cpus);
  return sched_setaffinity (process, sizeof cpus, &cpus) == 0;
}

/* Create the process of JOB, suspended at the start barrier BARRIER.  */
static bool
start_job (struct timer *timer, struct job *job, const int barrier[2])
{
  if (timer->options->prepare)
    timer->options->prepare (job->index, timer->options->context);
  if (timer->options->call
      && (job->result_file < 0 || lseek (job->result_file, 0, SEEK_SET) != 0))
    return record_failure (timer, "create a file in memory");

  const int default_streams[]
      = { SP_STREAM_NULL,
          timer->options->call ? job->result_file : SP_STREAM_NULL,
          SP_STREAM_INHERIT };
  const int *streams = timer->options->streams;
  pid_t pid = sp_fork_process (&(struct sp_fork_options){
      .streams = streams ? streams : default_streams,
      .new_process_group = true,
      .kill_with_parent = true,
      .start_barrier = barrier });

  if (pid < 0)
    return record_failure (timer, "start a process");
  if (pid == 0)
    run_job (timer, job);
  job->pid = pid;
  return timer->cpu == SP_ANY_CPU || pin_to_cpu (pid, timer->cpu)
         || record_failure (timer, "run on the chosen CPU");
}

/* Return true if JOB's process has terminated.  It is left a zombie, so that
   its ID cannot be reused while it still names the process group.  */
static bool
terminated_p (const struct job *job)
{
  siginfo_t info = {};

  return job->pid
         && waitid (P_PID, job->pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0
         && info.si_pid != 0;
}

/* Kill the rest of JOB's process group, fill *USAGE and return JOB's wait
   status.  */
static int
reap_job (struct job *job, struct rusage *usage)
{
  int status = 0;

  kill (-job->pid, SIGKILL);
  while (wait4 (job->pid, &status, 0, usage) < 0 && errno == EINTR)
    continue;
  job->pid = 0;
  return status;
}

/* Record the time of JOB, which started at START_TIME and has terminated.  */
static bool
finish_job (struct timer *timer, struct job *job, double start_time)
{
  const struct sp_timer_options *options = timer->options;
  struct rusage usage;
  double elapsed = sp_get_monotonic_time () - start_time;
  int status = reap_job (job, &usage);
  double seconds = options->concurrent || options->cpu_time
                       ? get_cpu_seconds (&usage)
                       : elapsed;

  if (options->call && status == 0
      && pread (job->result_file, &seconds, sizeof seconds, 0)
             != sizeof seconds)
    return record_failure (timer, "read a time");
  job->seconds[timer->round] = fmax (seconds, MIN_SECONDS);
  if (status != 0)
    *timer->failure = (struct sp_timer_error){ .command = job->command,
                                               .index = job->index,
                                               .status = status };
  return status == 0;
}

/* Return the CPU time of a few microseconds of arithmetic.  It saturates the
   execution units, so it is sensitive to load on a sibling hardware
   thread.  */
static double
time_calibration_loop (void)
{
  unsigned long a = 1, b = 2, c = 3, d = 4;
  double start_time = read_clock (CLOCK_THREAD_CPUTIME_ID);

  for (int i = 0; i < CALIBRATION_ITERATIONS; i++)
    {
      c += a += i;
      d ^= b ^= i;
      __asm__ volatile ("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d));
    }
  return fmax (read_clock (CLOCK_THREAD_CPUTIME_ID) - start_time, MIN_SECONDS);
}

/* Return the next awaited signal, or -1 after a timeout.  When calibrating,
   first add a calibration sample to JOB.  */
static int
wait_for_signal (const struct timer *timer, struct job *job)
{
  const struct timespec interval = { .tv_nsec = 1000000 },
                        second = { .tv_sec = 1 };

  if (!timer->options->calibrate)
    return sigtimedwait (&timer->awaited, nullptr,
                         timer->options->timeout > 0 ? &second : nullptr);
  job->log_calibration_sum += log (time_calibration_loop ());
  job->n_calibrations++;
  return sigtimedwait (&timer->awaited, nullptr, &interval);
}

/* Send SIGNAL_NUMBER to the COUNT JOBS, and allow them a grace period to
   remove their temporary files, as compilers and make do.  */
static void
forward_signal (struct job **jobs, size_t count, int signal_number)
{
  const double grace_seconds = 2, start_time = sp_get_monotonic_time ();

  for (size_t i = 0; i < count; i++)
    if (jobs[i]->pid)
      kill (-jobs[i]->pid, signal_number);
  for (size_t i = 0; i < count; i++)
    while (jobs[i]->pid
           && sp_get_monotonic_time () < start_time + grace_seconds)
      {
        waitpid (jobs[i]->pid, nullptr, WNOHANG);
        if (kill (-jobs[i]->pid, 0) != 0)
          jobs[i]->pid = 0;
        else
          usleep (1000);
      }
}

/* Wait until the COUNT running JOBS have terminated, or one has failed.  */
static bool
wait_for_jobs (struct timer *timer, struct job **jobs, size_t count,
               double start_time)
{
  double timeout = timer->options->timeout;

  for (size_t n_running = count; n_running > 0;)
    {
      int received = wait_for_signal (timer, jobs[0]);

      if (received > 0 && received != SIGCHLD)
        {
          forward_signal (jobs, count, received);

          /* The signal stays pending until restore_signals.  */
          kill (getpid (), received);
          errno = EINTR;
          return record_failure (timer, "finish timing");
        }
      for (size_t i = 0; i < count; i++)
        if (terminated_p (jobs[i]))
          {
            if (!finish_job (timer, jobs[i], start_time))
              return false;
            n_running--;
          }
        else if (jobs[i]->pid && timeout > 0
                 && sp_get_monotonic_time () - start_time > timeout)
          kill (-jobs[i]->pid, SIGKILL);
    }
  return true;
}

/* Start the COUNT JOBS simultaneously, and time them.  */
static bool
run_batch (struct timer *timer, struct job **jobs, size_t count)
{
  int barrier[2];
  bool ok = true;

  if (pipe2 (barrier, O_CLOEXEC) != 0)
    return record_failure (timer, "create a pipe");
  for (size_t i = 0; ok && i < count; i++)
    ok = start_job (timer, jobs[i], barrier);
  close (barrier[0]);
  if (ok)
    {
      double start_time = sp_get_monotonic_time ();
      close (barrier[1]);
      barrier[1] = -1;
      ok = wait_for_jobs (timer, jobs, count, start_time);
    }
  for (size_t i = 0; i < count; i++)
    if (jobs[i]->pid)
      reap_job (jobs[i], nullptr);
  /* After a failed start, close the barrier only once the children waiting at
     it have been killed.  */
  if (barrier[1] >= 0)
    close (barrier[1]);
  return ok;
}

static void
shuffle_jobs (struct job **jobs, size_t count, unsigned short seed[3])
{
  for (size_t i = count; i > 1; i--)
    {
      size_t j = (size_t)nrand48 (seed) % i;
      struct job *job = jobs[j];

      jobs[j] = jobs[i - 1];
      jobs[i - 1] = job;
    }
}

static bool
run_rounds (struct timer *timer, struct job *jobs, size_t count,
            const struct sp_timer_options *options)
{
  size_t rounds = options->rounds;
  struct job **order = SP_NEW (struct job *, count);
  static unsigned short seed[3];
  size_t batch_size = options->concurrent ? count : 1;
  bool ok = true;

  /* The seed is static so that successive one-round calls get different
     orders.  */
  seed[1] ^= (unsigned short)getpid ();
  for (size_t i = 0; i < count; i++)
    order[i] = &jobs[i];
  block_signals (timer);
  for (timer->round = 0; ok && timer->round < rounds; timer->round++)
    {
      shuffle_jobs (order, count, seed);
      for (size_t i = 0; ok && i < count; i += batch_size)
        {
          if (options->report_progress)
            options->report_progress (timer->round * count + i,
                                      rounds * count);
          ok = run_batch (timer, order + i, batch_size);
        }
    }
  restore_signals (timer);
  free (order);
  return ok;
}

static int
compare_doubles (const void *a, const void *b)
{
  double x = *(const double *)a, y = *(const double *)b;

  return (x > y) - (x < y);
}

/* Sort the COUNT VALUES and return their median.  */
static double
compute_median (double *values, size_t count)
{
  qsort (values, count, sizeof *values, compare_doubles);
  return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static double
compute_stddev (const double *values, size_t count)
{
  double mean = 0, squares = 0;

  if (count < 2)
    return 0;
  for (size_t i = 0; i < count; i++)
    mean += values[i];
  mean /= (double)count;
  for (size_t i = 0; i < count; i++)
    squares += (values[i] - mean) * (values[i] - mean);
  return sqrt (squares / (double)(count - 1));
}

static struct sp_timing
summarize_job (const struct job *job, const struct job *first, size_t rounds)
{
  struct sp_timing timing;
  double *values = SP_NEW (double, rounds);

  for (size_t i = 0; i < rounds; i++)
    values[i] = job->seconds[i];
  timing.seconds = compute_median (values, rounds);
  for (size_t i = 0; i < rounds; i++)
    values[i] = first->seconds[i] / job->seconds[i];
  timing.speedup = compute_median (values, rounds);
  timing.speedup_stddev = compute_stddev (values, rounds);
  timing.log_calibration_time
      = job->log_calibration_sum / fmax (job->n_calibrations, 1);
  free (values);
  return timing;
}

bool
sp_time_commands (const char *const *commands, size_t count,
                  const struct sp_timer_options *options,
                  struct sp_timing *timings, struct sp_timer_error *failure)
{
  struct timer timer
      = { .options = options, .cpu = options->cpu, .failure = failure };

  if ((options->concurrent || options->calibrate) && timer.cpu == SP_ANY_CPU)
    {
      timer.cpu = sched_getcpu ();
      if (timer.cpu < 0)
        return record_failure (&timer, "choose a CPU");
    }

  struct job *jobs = SP_NEW (struct job, count);
  for (size_t i = 0; i < count; i++)
    {
      jobs[i].command = commands ? commands[i] : "";
      jobs[i].index = i;
      jobs[i].result_file
          = options->call ? memfd_create ("time", MFD_CLOEXEC) : -1;
      jobs[i].seconds = SP_NEW (double, options->rounds);
    }

  cpu_set_t allowed;
  bool pinned = options->calibrate
                && sched_getaffinity (0, sizeof allowed, &allowed) == 0
                && pin_to_cpu (0, timer.cpu);
  bool ok = run_rounds (&timer, jobs, count, options);

  if (pinned)
    sched_setaffinity (0, sizeof allowed, &allowed);
  for (size_t i = 0; ok && i < count; i++)
    timings[i] = summarize_job (&jobs[i], &jobs[0], options->rounds);
  for (size_t i = 0; i < count; i++)
    {
      if (jobs[i].result_file >= 0)
        close (jobs[i].result_file);
      free (jobs[i].seconds);
    }
  free (jobs);
  return ok;
}

bool
sp_time_calls (size_t count, const struct sp_timer_options *options,
               struct sp_timing *timings, struct sp_timer_error *failure)
{
  return sp_time_commands (nullptr, count, options, timings, failure);
}
