/* Under -fprofile-update=atomic, threads share one shard and lose no increment.
   Under -fprofile-update=single they may, but the profile remains usable.

   $ . "$TESTSUITE/instrument/support/threads.sh"
   $ for method in atomic single; do
   $   compile_with_plugin +instrument -fprofile-update=$method -save-temps $src -o $method
   $   STATICPROF_COUNTERS=$method.counts ./$method
   $   assert_equal "$(count_thread_shards $method.counts)" 0
   $   staticprof sample -o $method.prof $method.counts
   $ done
   $ get_function_assembly count_step atomic-*.s | assert_match - 'lock inc'
   $ get_function_assembly count_step single-*.s | assert_no_match - 'lock|%fs'
   $ assert_equal "$(get_entry_counts atomic.prof count_step)" 2000000
   $ assert_in_range "$(get_entry_counts single.prof count_step)" 1 2000000
   $ compile_with_plugin +profile=single.prof +strict -c $src  */

#include <pthread.h>

__attribute__ ((noipa)) static void
count_step (void)
{
}

static void *
run_thread (void *argument)
{
  for (int i = 0; i < 500000; i++)
    count_step ();
  return argument;
}

int
main (void)
{
  pthread_t threads[4];

  for (int i = 0; i < 4; i++)
    pthread_create (&threads[i], NULL, run_thread, NULL);
  for (int i = 0; i < 4; i++)
    pthread_join (threads[i], NULL);
  return 0;
}
