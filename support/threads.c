/* A parallel loop: POSIX threads claim iterations from an atomic counter.

   OpenMP is unsuitable.  Its threads would persist and receive the signals
   that the timer waits for, and OMP_* variables meant for the user's program
   would bind `staticprof record' and its children to one CPU.  */

#include "support/threads.h"

#include "support/memory.h"

#include <pthread.h>
#include <sched.h>

enum
{
  MAX_THREADS = 16,
  MIN_ITERATIONS_PER_THREAD = 16 /* To amortize its creation.  */
};

struct loop
{
  sp_loop_body *body;
  void *context;
  int count;
  _Atomic int next;
};

static void *
run_iterations (void *argument)
{
  struct loop *loop = argument;

  for (int i; (i = loop->next++) < loop->count;)
    loop->body (i, loop->context);
  return nullptr;
}

static void *
run_with_threads (void *argument)
{
  struct loop *loop = argument;
  pthread_t workers[MAX_THREADS - 1];
  int n_threads
      = SP_MIN (loop->count / MIN_ITERATIONS_PER_THREAD, MAX_THREADS);
  int n_workers = 0;
  cpu_set_t cpus;

  if (n_threads > 1 && sched_getaffinity (0, sizeof cpus, &cpus) == 0)
    n_threads = SP_MIN (n_threads, CPU_COUNT (&cpus));
  while (n_workers < n_threads - 1
         && pthread_create (&workers[n_workers], nullptr, run_iterations, loop)
                == 0)
    n_workers++;
  run_iterations (loop);
  while (n_workers > 0)
    pthread_join (workers[--n_workers], nullptr);
  return nullptr;
}

/* The call is indirect so that the plugin, which never calls
   sp_enable_threads, is linked without any reference to pthread_create.  */
static void *(*run_loop) (void *loop) = run_iterations;

void
sp_parallel_for (int count, sp_loop_body *body, void *context)
{
  run_loop (&(struct loop){ body, context, count, 0 });
}

void
sp_enable_threads (void)
{
  run_loop = run_with_threads;
}
