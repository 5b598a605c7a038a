/* Usage: harness THREADS

   Run batches of the kernel in the main thread if THREADS is 1, or else in two
   new threads on different cores.  Print the median ratio of the time of an
   instrumented batch to that of a baseline batch just before it, and the
   number of instrumented calls in all threads.

   Under load, two threads may take turns and so hide their contention.  A
   batch is therefore timed only if the other thread was running during it.  */

#define _GNU_SOURCE
#include "kernel.h"

#include <errno.h>
#include <error.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum
{
  N_SAMPLES = 301,
  BATCHES_PER_BURST = 32,
  BURST_PERIOD_NANOSECONDS = 10000000
};

static double samples[N_SAMPLES];
static bool has_second_thread;
static long n_first_batches;
static atomic_long n_second_batches;
static atomic_bool is_finished;

static long
get_nanoseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000 + now.tv_nsec;
}

/* Before every burst, sleep until the next period.  N_BATCHES have run.  The
   threads thus wake together, which makes them likely to run together.  */
static void
wait_for_burst (long n_batches)
{
  struct timespec delay = { 0, 0 };

  if (n_batches % BATCHES_PER_BURST != 0)
    return;
  delay.tv_nsec = BURST_PERIOD_NANOSECONDS
                  - get_nanoseconds () % BURST_PERIOD_NANOSECONDS;
  nanosleep (&delay, NULL);
}

/* Return the duration of a call of RUN, in nanoseconds.  */
static double
time_batch (unsigned run (unsigned))
{
  long start = get_nanoseconds ();

  run (1);
  return (double)(get_nanoseconds () - start);
}

/* Fill SAMPLES.  The second thread was running during a batch if it finished
   one of its own in that iteration and in the one before.  */
static void *
run_first_thread (void *unused)
{
  bool was_concurrent = false;

  for (int i = 0; i < N_SAMPLES; n_first_batches++)
    {
      wait_for_burst (n_first_batches);

      long n_previous = n_second_batches;
      double baseline_time = time_batch (run_baseline_batch);
      samples[i] = time_batch (run_batch) / baseline_time;

      bool is_concurrent
          = !has_second_thread || n_second_batches != n_previous;
      i += is_concurrent && was_concurrent;
      was_concurrent = is_concurrent;
    }
  is_finished = true;
  return unused;
}

static void *
run_second_thread (void *unused)
{
  for (; !is_finished; n_second_batches++)
    {
      wait_for_burst (n_second_batches);
      run_batch (1);
    }
  return unused;
}

/* Start ROUTINE on the first core of CORES, and remove that from CORES.  */
static pthread_t
start_pinned_thread (void *routine (void *), cpu_set_t *cores)
{
  pthread_attr_t attributes;
  pthread_t thread;
  cpu_set_t affinity;
  int core = 0;

  if (CPU_COUNT (cores) == 0)
    error (EXIT_FAILURE, 0, "two threads need two cores");
  while (!CPU_ISSET (core, cores))
    core++;
  CPU_CLR (core, cores);
  CPU_ZERO (&affinity);
  CPU_SET (core, &affinity);
  pthread_attr_init (&attributes);
  pthread_attr_setaffinity_np (&attributes, sizeof affinity, &affinity);

  int error_number = pthread_create (&thread, &attributes, routine, NULL);
  if (error_number)
    error (EXIT_FAILURE, error_number, "cannot start a thread");
  pthread_attr_destroy (&attributes);
  return thread;
}

static void
run_two_threads (void)
{
  cpu_set_t cores;

  if (sched_getaffinity (0, sizeof cores, &cores) != 0)
    error (EXIT_FAILURE, errno, "cannot list the cores");

  pthread_t first = start_pinned_thread (run_first_thread, &cores);
  pthread_t second = start_pinned_thread (run_second_thread, &cores);
  pthread_join (first, NULL);
  pthread_join (second, NULL);
}

static int
compare_doubles (const void *first, const void *second)
{
  const double a = *(const double *)first, b = *(const double *)second;

  return (a > b) - (a < b);
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    error (EXIT_FAILURE, 0, "expected one argument, THREADS");
  has_second_thread = strcmp (argv[1], "1") != 0;
  if (has_second_thread)
    run_two_threads ();
  else
    run_first_thread (NULL);
  qsort (samples, N_SAMPLES, sizeof *samples, compare_doubles);
  printf ("%f %ld\n", samples[N_SAMPLES / 2],
          (n_first_batches + n_second_batches) * CALLS_PER_BATCH);
  return 0;
}
