/* A child that bypasses the C library's threads and fork handlers gets a shard
   of its own.  A forked child that cannot open one shares its parent's, and
   the reader reports that.

   $ . "$TESTSUITE/instrument/support/threads.sh"
   $ compile_with_plugin +instrument -DCLONE $src -o with_clone
   $ compile_with_plugin +instrument $src -o without_clone
   $ for run in 'with_clone clone' 'without_clone raw-fork'; do
   $   STATICPROF_COUNTERS=${run#* } ./$run
   $   assert_equal $(($(ls ${run#* } | grep -c '\.lane$') + $(count_thread_shards ${run#* }))) 3
   $   assert_exit_status 0 staticprof sample -o run.prof ${run#* }
   $   assert_file_empty stderr
   $   assert_equal "$(get_entry_counts run.prof count_step)" 3000000
   $ done
   $ assert_exit_status 0 staticprof record -o fork.prof -- ./without_clone fork
   $ assert_match stderr 'could not get its own counters, and shared .*: Too many open files'
   $ assert_equal "$(get_entry_counts fork.prof count_step)" 2000000  */

#define _GNU_SOURCE
#include <sched.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static int done_pipe[2], exit_pipe[2];

__attribute__ ((noipa)) static void
count_step (void)
{
}

static void *
run_steps (void *unused)
{
  for (int i = 0; i < 1000000; i++)
    count_step ();
  return unused;
}

/* Count, and keep the shard until the parent has seen all children do so.  */
static int
run_child (void *unused)
{
  char byte = 0;

  run_steps (unused);
  return write (done_pipe[1], &byte, 1) != 1
         || read (exit_pipe[0], &byte, 1) != 1;
}

static int
run_concurrent_children (void)
{
  char byte;

  if (pipe (done_pipe) || pipe (exit_pipe))
    return 1;
  for (int i = 0; i < 2; i++)
    {
#ifdef CLONE
      static char stacks[2][1 << 16] __attribute__ ((aligned (16)));

      clone (run_child, stacks[i] + sizeof *stacks, CLONE_VM | SIGCHLD, NULL);
#else
      if (syscall (SYS_fork) == 0)
        _exit (run_child (NULL));
#endif
    }
  run_steps (NULL);
  for (int i = 0; i < 2; i++)
    if (read (done_pipe[0], &byte, 1) != 1)
      return 1;
  if (write (exit_pipe[1], "12", 2) != 2)
    return 1;
  while (wait (NULL) > 0)
    ;
  return 0;
}

int
main (int argc, char **argv)
{
  if (strcmp (argv[argc - 1], "fork") != 0)
    return run_concurrent_children ();
  setrlimit (RLIMIT_NOFILE, &(struct rlimit){ 0, 0 });
  if (fork () == 0)
    _exit (run_steps (NULL) != NULL);
  wait (NULL);
  return run_steps (NULL) != NULL;
}
