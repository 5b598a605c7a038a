/* Without any option, each thread counts its edges, call targets and sizes in
   a shard of its own, which a later thread takes over.  The counts survive a
   fork from a thread, and SIGKILL while threads are alive.

   Variants: c | -static | -flto -masm=intel | -fPIC -mcmodel=large | -O0

   $ . "$TESTSUITE/instrument/support/threads.sh"
   $ for kind in edges context; do
   $   compile_with_plugin +instrument=$kind -DSTEP -c $src -o step.o
   $   compile_with_plugin +instrument=$kind $src step.o -o program
   $   STATICPROF_COUNTERS=$kind assert_exit_status 137 ./program
   $   assert_equal "$(count_thread_shards $kind)" 9
   $   assert_exit_status 0 staticprof sample -o run.prof $kind
   $   assert_file_empty stderr
   $   assert_match run.prof '"runs":2,'
   $   assert_equal "$(get_entry_counts run.prof count_step) $(get_entry_counts run.prof handle_signal)" '2403000 1008'
   $   assert_equal "$(get_edge_weights run.prof count_step tf)" '801000 1602000'
   $   grep '"name":"count_step"' run.prof | assert_match - '"value.count":\[801000,1602000\]'
   $   staticprof show -n 0 run.prof | assert_match - '^ +801000 .* to first_target from' '^ +1602000 .* to second_target from'
   $ done

   A process that is killed while it extends its shard leaves a short file.

   $ head -c 100 /dev/zero >$(echo edges/?*-0.lane | sed s/-0.lane/-99.lane/)
   $ assert_exit_status 0 staticprof sample -o run.prof edges
   $ assert_file_empty stderr  */

#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

void first_target (void);
void second_target (void);
void count_step (int i, void (*target) (void), size_t size);

/* This unit has no sign of threads, and so has the other form of lookup.  */
#ifdef STEP

static __thread char buffer[8];

__attribute__ ((noipa)) void
first_target (void)
{
}

__attribute__ ((noipa)) void
second_target (void)
{
}

__attribute__ ((noipa)) void
count_step (int i, void (*target) (void), size_t size)
{
  if (i % 3 == 0)
    first_target ();
  memcpy (buffer, "1234567", size);
  target ();
}

#else

enum
{
  N_WORKERS = 4
};

static pthread_barrier_t barrier;

static void
handle_signal (int unused)
{
  (void)unused;
}

/* The signal handler has the first probe of the thread.  */
__attribute__ ((no_profile_instrument_function)) static void *
run_steps (void *count)
{
  raise (SIGUSR1);
  for (long i = 0; i < (long)count; i++)
    count_step (i, i % 3 ? second_target : first_target, i % 3 ? 5 : 2);
  return NULL;
}

__attribute__ ((no_profile_instrument_function)) static void *
run_worker (void *unused)
{
  run_steps ((void *)300000);
  pthread_barrier_wait (&barrier);
  pause ();
  return unused;
}

/* Return when the workers have counted.  They remain alive.  */
static void
start_workers (void)
{
  pthread_t thread;

  pthread_barrier_init (&barrier, NULL, N_WORKERS + 1);
  for (int i = 0; i < N_WORKERS; i++)
    pthread_create (&thread, NULL, run_worker, NULL);
  pthread_barrier_wait (&barrier);
}

static void *
run_child_process (void *unused)
{
  if (fork () == 0)
    {
      start_workers ();
      _exit (0);
    }
  wait (NULL);
  return unused;
}

int
main (void)
{
  pthread_attr_t attributes;
  pthread_t thread;

  signal (SIGUSR1, handle_signal);
  start_workers ();

  /* Growing stacks give the threads different thread pointers.  */
  pthread_attr_init (&attributes);
  for (int i = 0; i < 1000; i++)
    {
      pthread_attr_setstacksize (&attributes, (64L + 4L * i) << 10);
      pthread_create (&thread, &attributes, run_steps, (void *)3);
      pthread_join (thread, NULL);
    }
  pthread_create (&thread, NULL, run_child_process, NULL);
  pthread_join (thread, NULL);
  return raise (SIGKILL);
}

#endif
