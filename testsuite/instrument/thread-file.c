/* A later process continues in the thread shards of an earlier one, and the
   call targets of both are kept.  A thread whose stack is within that of the
   main thread has its own shard too.  If a thread's shard exceeds the file
   size limit or the free disk space, the program runs on, and the reader
   reports that.  It also reports a corrupt thread file.

   Variants: c | -fuse-ld=gold | -fuse-ld=lld

   $ baseline_supports || skip_test 'plain GCC cannot link with these flags'
   $ . "$TESTSUITE/instrument/support/threads.sh"
   $ compile_with_plugin +instrument -DSTEP -c $src -o step.o
   $ compile_with_plugin +instrument $src step.o -o program
   $ export STATICPROF_COUNTERS=counts
   $ ./program; ./program; ./program without-thread
   $ assert_equal "$(count_thread_shards counts)" 1
   $ assert_exit_status 0 staticprof sample -o run.prof counts
   $ assert_file_empty stderr
   $ assert_match run.prof '"runs":3,'
   $ staticprof show -n 0 run.prof | assert_match - '^ +2000 .* to count_call from'

   $ printf '\1' | dd of=$(echo counts/?*.threads) bs=1 seek=55 conv=notrunc status=none
   $ assert_exit_status 0 staticprof sample -o run.prof counts
   $ assert_match stderr 'threads is truncated or corrupt'

   $ rm -r counts; ./program
   $ assert_equal "$(count_thread_shards counts)" 1
   $ rm counts/?*.threads
   $ staticprof sample -o run.prof counts
   $ assert_equal "$(get_entry_counts run.prof call_target)" 0

   $ rm -r counts; (ulimit -f 11; ./program)
   $ assert_exit_status 0 staticprof sample -o run.prof counts
   $ assert_match stderr 'could not get its own counters, and shared .*: File too large'
   $ assert_equal "$(get_entry_counts run.prof count_call)" 1000

   The disk has room for none, or for a part, of the shard.

   $ if unshare -Urm mount -t tmpfs none counts; then
   $   for free_size in 0 8k; do
   $     fill_command="cat /dev/zero >counts/filler; truncate -s -$free_size counts/filler"
   $     assert_exit_status 0 unshare -Urm sh -c 'mount -t tmpfs -o size=1m none counts &&
   $       ./program "$1" && "$STATICPROF" sample -o run.prof counts' - "$fill_command"
   $     assert_match stderr 'could not get its own counters, and shared .*: No space left'
   $     assert_equal "$(get_entry_counts run.prof count_call)" 1000
   $   done
   $ fi  */

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

void call_target (void (*target) (void));

/* This unit has no sign of threads, so its lookups test the stack pointer.  */
#ifdef STEP

void
call_target (void (*target) (void))
{
  target ();
}

#else

static void
count_call (void)
{
}

static void *
run_thread (void *unused)
{
  for (int i = 0; i < 1000; i++)
    call_target (count_call);
  return unused;
}

int
main (int argc, char **argv)
{
  char stack[1 << 18] __attribute__ ((aligned (64)));
  pthread_attr_t attributes;
  pthread_t thread;

  if (argc > 1 && strcmp (argv[1], "without-thread") == 0)
    return 0;
  /* NOLINTNEXTLINE(cert-env33-c): the test's own command.  */
  if (argc > 1 && system (argv[1]) == -1)
    return 1;
  pthread_attr_init (&attributes);
  pthread_attr_setstack (&attributes, stack, sizeof stack);
  return pthread_create (&thread, &attributes, run_thread, NULL)
         || pthread_join (thread, NULL);
}

#endif
