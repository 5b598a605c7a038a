/* The plugin adds no sanitizer report, and the sanitizer still detects the
   program's own bug in a hot loop.

   Variants: -fsanitize=address | -fsanitize=undefined | -fsanitize=thread

   $ baseline_supports || skip_test 'the sanitizer does not work here'
   $ export ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS=halt_on_error=1
   $ export TSAN_OPTIONS=atexit_sleep_ms=0
   $ assert_correct_with_any_profile 1 -pthread $src
   $ compile_with_plugin +profile=any.prof -pthread $src -o program
   $ assert_fails_with 'heap-buffer-overflow|runtime error|data race' \
       ./program with faults  */

#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>

enum
{
  LENGTH = 50000
};

struct scan
{
  int *values;
  int length, sum, last_rare_index;
};

static int shared_rare_index, thread_finished;

static __attribute__ ((noipa)) void *
sum_values (void *argument)
{
  struct scan *scan = argument;

  for (int i = 0; i < scan->length; i++)
    {
      scan->sum += scan->values[i];
      if (scan->values[i] == 999)
        {
          scan->last_rare_index = shared_rare_index = i;
          fflush (stdout);
        }
    }
  return NULL;
}

static void *
run_thread (void *scan)
{
  sum_values (scan);
  __atomic_store_n (&thread_finished, 1, __ATOMIC_RELAXED);
  return NULL;
}

int
main (int argc, char **argv)
{
  int *values = calloc (LENGTH, sizeof *values),
      inject_bug = argc > 2 && argv[2];
  struct scan main_scan
      = { values, LENGTH + inject_bug, inject_bug * __INT_MAX__, 0 };
  struct scan thread_scan = { values, inject_bug ? 1000 : 900, 0, 0 };
  pthread_t thread;

  for (int i = 0; i < LENGTH; i++)
    values[i] = i;
  pthread_create (&thread, NULL, run_thread, &thread_scan);

  /* ThreadSanitizer can miss a race between simultaneous accesses.  A relaxed
     atomic separates them in time, and adds no happens-before edge.  */
  while (!__atomic_load_n (&thread_finished, __ATOMIC_RELAXED))
    sched_yield ();
  sum_values (&main_scan);
  pthread_join (thread, NULL);
  printf ("%d %d %d\n", main_scan.sum, thread_scan.sum, shared_rare_index);
  free (values);
  return 0;
}
