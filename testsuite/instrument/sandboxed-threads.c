/* A new thread gets a shard of its own with no system call but those of
   pthread_create and malloc.  So it is counted under a seccomp filter that
   kills for any other, after chroot, and at the limit of descriptors.  Under
   instrument=context, the shards are beyond the initial mapping.

   $ . "$TESTSUITE/instrument/support/threads.sh"
   $ compile_baseline $src -o baseline
   $ ./baseline seccomp || skip_test 'the filter does not suit this system'
   $ mkdir empty
   $ for kind in edges context; do
   $   compile_with_plugin +instrument=$kind $src -o program
   $   for sandbox in seccomp chroot descriptors; do
   $     ./baseline $sandbox || continue
   $     rm -rf counts
   $     STATICPROF_COUNTERS=counts ./program $sandbox
   $     assert_equal "$(count_thread_shards counts)" 3
   $     assert_exit_status 0 staticprof sample -o run.prof counts
   $     assert_file_empty stderr
   $     assert_equal "$(get_entry_counts run.prof count_step)" 600000
   $   done
   $ done
   $ assert_exit_status 0 staticprof record --tests -o tests.prof -- ./program seccomp
   $ assert_file_empty stderr
   $ assert_match tests.prof '"runs":1,'
   $ assert_in_range "$(($(get_entry_counts tests.prof count_step) / $(get_entry_counts tests.prof run_thread)))" 99000 101000  */

#define _GNU_SOURCE
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <sched.h>
#include <stddef.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum
{
  N_THREADS = 3
};

static pthread_barrier_t barrier;

#define ALLOW(name)                                                           \
  BPF_JUMP (BPF_JMP | BPF_JEQ | BPF_K, SYS_##name, 0, 1),                     \
      BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ALLOW)

static int
install_filter (void)
{
  struct sock_filter filter[]
      = { BPF_STMT (BPF_LD | BPF_W | BPF_ABS,
                    offsetof (struct seccomp_data, nr)),
          ALLOW (brk),
          ALLOW (clone),
          ALLOW (clone3),
          ALLOW (exit),
          ALLOW (exit_group),
          ALLOW (futex),
          ALLOW (getrandom),
          ALLOW (madvise),
          ALLOW (mmap),
          ALLOW (mprotect),
          ALLOW (mremap),
          ALLOW (munmap),
          ALLOW (rseq),
          ALLOW (rt_sigaction),
          ALLOW (rt_sigprocmask),
          ALLOW (set_robust_list),
          BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS) };
  struct sock_fprog program = { sizeof filter / sizeof *filter, filter };

  return prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
         || prctl (PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

/* Return 0 on success.  A user namespace lets any user call chroot.  */
static int
enter_sandbox (const char *name)
{
  if (strcmp (name, "seccomp") == 0)
    return install_filter ();
  if (strcmp (name, "chroot") == 0)
    return (geteuid () != 0 && unshare (CLONE_NEWUSER)) || chroot ("empty")
           || chdir ("/");
  return setrlimit (RLIMIT_NOFILE, &(struct rlimit){ 0, 0 });
}

__attribute__ ((noipa)) static void
count_step (void)
{
}

static void *
run_thread (void *unused)
{
  for (int i = 0; i < 100000; i++)
    count_step ();
  pthread_barrier_wait (&barrier);
  return unused;
}

int
main (int argc, char **argv)
{
  pthread_t threads[N_THREADS];
  pthread_attr_t attributes;

  if (enter_sandbox (argv[argc - 1]) != 0)
    return 1;
  pthread_barrier_init (&barrier, NULL, N_THREADS);
  pthread_attr_init (&attributes);

  /* With larger stacks, the second round has other thread pointers, and must
     find out that the owners of the shards have exited.  */
  for (size_t round = 1; round <= 2; round++)
    {
      pthread_attr_setstacksize (&attributes, round << 20);
      for (int i = 0; i < N_THREADS; i++)
        if (pthread_create (&threads[i], &attributes, run_thread, NULL) != 0)
          return 1;
      for (int i = 0; i < N_THREADS; i++)
        pthread_join (threads[i], NULL);
    }
  return 0;
}
