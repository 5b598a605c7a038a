/* Worker processes that run the same code concurrently and end with _exit lose
   no count, although their counters are not atomic.  A relative counter
   directory is unaffected by chdir and by clearing the environment.

   Variants: -O2 | -static | -flto

   $ compile_with_plugin +instrument $src -o program
   $ STATICPROF_COUNTERS='the counts' ./program
   $ ls 'the counts' | assert_match_count 5 - '\.lane$'
   $ ls 'the counts' | assert_match_count 1 - '\.units$'
   $ staticprof sample -o run.prof 'the counts'
   $ assert_equal "$(get_entry_counts run.prof main) $(get_entry_counts run.prof count_step)" '1 20000007'
   $ assert_match run.prof '"runs":5,'  */

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__ ((noipa)) static void
count_step (void)
{
}

static void
run_steps (int n)
{
  while (n-- > 0)
    count_step ();
}

int
main (void)
{
  int ready[2], start[2];
  char byte = 0;

  run_steps (7);
  if (chdir ("/") != 0 || clearenv () != 0 || pipe (ready) || pipe (start))
    return 1;
  for (int i = 0; i < 4; i++)
    if (fork () == 0)
      {
        if (write (ready[1], &byte, 1) == 1 && read (start[0], &byte, 1) == 1)
          run_steps (5000000);
        _exit (0);
      }
    else if (read (ready[0], &byte, 1) != 1)
      return 1;
  if (write (start[1], "1234", 4) != 4)
    return 1;
  while (wait (NULL) > 0)
    ;
  return 0;
}
