/* The counts of a forked child are added, and what ran before the fork is
   counted once.

   Variants: -O0 | -O2

   $ assert_counts_match_gcov $src
   $ assert_equal "$(get_entry_counts run.prof run_loop)" 5  */

#include "tally.h"

#include <sys/wait.h>
#include <unistd.h>

__attribute__ ((noipa)) static void
run_loop (int n)
{
  for (int i = 0; i < n; i++)
    if (i % 3 == 0)
      mark (i);
}

int
main (void)
{
  run_loop (100);
  for (int i = 0; i < 3; i++)
    {
      if (fork () == 0)
        {
          run_loop (20 + i);
          return 0;
        }
      wait (NULL);
    }
  run_loop (7);
  printf ("%u\n", tally);
  return 0;
}
