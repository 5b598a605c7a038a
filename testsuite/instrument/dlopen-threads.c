/* A library loaded by dlopen keeps separate contexts for its caller and for
   each thread that it starts, whichever thread loads it and however much
   thread-local storage it has.  The same holds when it is loaded again.

   Variants: c | -DFROM_THREAD

   $ compile_with_plugin +instrument=context -DLIBRARY -pthread -fPIC -shared $src -o libwork.so
   $ compile_baseline -pthread $src -o loader -ldl
   $ staticprof record -o run.prof -- ./loader
   $ . "$TESTSUITE/instrument/support/contexts.sh"
   $ list_call_chains run.prof count_step >actual
   $ printf '%s\n' 'run_first;run_steps;count_step 400000' \
       'run_second;run_steps;count_step 800000' \
       'start_threads;run_steps;count_step 600000' >expected
   $ assert_files_equal expected actual  */

#include <pthread.h>

#ifdef LIBRARY

/* This exceeds the static TLS that the C library reserves for dlopen.  */
static __thread volatile char large_tls[1 << 16];

__attribute__ ((noipa)) static void
count_step (void)
{
  large_tls[0]++;
}

__attribute__ ((noipa)) static void
run_steps (int count)
{
  for (int i = 0; i < count; i++)
    count_step ();
}

static void *
run_first (void *unused)
{
  run_steps (100000);
  return unused;
}

/* A later thread may reuse this one's stack, but must not inherit its
   context.  */
static void *
run_second (void *unused)
{
  run_steps (200000);
  pthread_exit (unused);
}

void
start_threads (void)
{
  pthread_t threads[4];

  for (int i = 0; i < 4; i++)
    pthread_create (&threads[i], NULL, i % 2 ? run_second : run_first, NULL);
  run_steps (300000);
  for (int i = 0; i < 4; i++)
    pthread_join (threads[i], NULL);
}

#else

#include <dlfcn.h>
#include <stdlib.h>

static void *
load_library (void *unused)
{
  void *library = dlopen ("./libwork.so", RTLD_NOW);

  if (!library)
    exit (1);
  ((void (*) (void))dlsym (library, "start_threads")) ();
  dlclose (library);
  return unused;
}

int
main (void)
{
  for (int i = 0; i < 2; i++)
    {
#ifdef FROM_THREAD
      pthread_t thread;

      pthread_create (&thread, NULL, load_library, NULL);
      pthread_join (thread, NULL);
#else
      load_library (NULL);
#endif
    }
  return 0;
}

#endif
