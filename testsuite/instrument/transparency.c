/* Whether or not it can write counters, the runtime does not change errno, the
   file descriptors, the signal state or the output of a program and its
   children.

   $ compile_baseline $src -o expected
   $ compile_with_plugin +instrument $src -o program
   $ ./expected <&- >expected.out
   $ touch file
   $ for directory in counts file file/below $(printf %05000d 0); do
   $   STATICPROF_COUNTERS=$directory ./program <&- >program.out 2>&1
   $   assert_files_equal expected.out program.out
   $ done
   $ staticprof sample -o run.prof counts
   $ assert_equal "$(get_entry_counts run.prof print_process_state)" 2
   $ assert_file_empty file  */

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__ ((noipa)) static void
print_process_state (void)
{
  struct sigaction action;
  sigset_t blocked;

  printf ("errno %d\n", errno);
  for (int descriptor = 0; descriptor < 1024; descriptor++)
    if (fcntl (descriptor, F_GETFD) >= 0)
      printf ("descriptor %d\n", descriptor);
  sigprocmask (SIG_BLOCK, NULL, &blocked);
  for (int number = 1; number < NSIG; number++)
    if (sigaction (number, NULL, &action) == 0)
      printf ("signal %d: default %d, blocked %d\n", number,
              action.sa_handler == SIG_DFL, sigismember (&blocked, number));
  fflush (stdout);
}

int
main (void)
{
  print_process_state ();
  errno = EDOM;
  if (fork () == 0)
    print_process_state ();
  wait (NULL);
  return 0;
}
