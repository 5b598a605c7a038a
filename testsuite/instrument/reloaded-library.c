/* A library needs no thread-local storage for its threads' counters, and each
   load uses the same shards.  dlclose unmaps them, except that of a thread
   that lives on if it is beyond the initial mapping, as under
   instrument=context.

   $ . "$TESTSUITE/instrument/support/threads.sh"
   $ compile_baseline $src -o loader -ldl
   $ for run in context:10 edges:0; do
   $   kind=${run%:*}
   $   compile_with_plugin +instrument=$kind -DLIBRARY -fPIC -shared $src -o libwork.so
   $   STATICPROF_COUNTERS=$kind ./loader >maps
   $   assert_match_count ${run#*:} maps '\.threads$'
   $   assert_equal "$(count_thread_shards $kind)" 2
   $   staticprof sample -o run.prof $kind
   $   assert_equal "$(get_entry_counts run.prof count_call)" 20
   $ done
   $ readelf -lW libwork.so | assert_no_match - TLS  */

#ifdef LIBRARY
void *
count_call (void *argument)
{
  return argument;
}
#else
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

static pthread_barrier_t barrier;
static void *(*count_call) (void *);

static void *
run_worker (void *unused)
{
  for (;;)
    {
      pthread_barrier_wait (&barrier);
      count_call (NULL);
      pthread_barrier_wait (&barrier);
    }
  return unused;
}

int
main (void)
{
  pthread_t thread;

  pthread_barrier_init (&barrier, NULL, 2);
  pthread_create (&thread, NULL, run_worker, NULL);
  for (int i = 0; i < 10; i++)
    {
      void *library = dlopen ("./libwork.so", RTLD_NOW);

      count_call = (void *(*)(void *))dlsym (library, "count_call");
      pthread_barrier_wait (&barrier);
      pthread_barrier_wait (&barrier);
      pthread_create (&thread, NULL, count_call, NULL);
      pthread_join (thread, NULL);
      dlclose (library);
    }

  FILE *maps = fopen ("/proc/self/maps", "r");
  for (int c; maps && (c = getc (maps)) != EOF;)
    putchar (c);
  return !maps || fclose (maps) != 0;
}
#endif
