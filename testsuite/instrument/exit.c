/* Counts are exact when a callee exits in the middle of its callers' loops.

   Variants: -O0 | -O2 | c++ -O0 | c++ -O2

   $ assert_counts_match_gcov $src  */

#include "tally.h"

#include <stdlib.h>

__attribute__ ((noipa)) static void
maybe_exit (int i, int j)
{
  if (i * j == 77)
    {
      printf ("%u\n", tally);
      exit (0);
    }
}

__attribute__ ((noipa)) static void
scan_row (int i)
{
  for (int j = 0; j < 13; j++)
    {
      maybe_exit (i, j);
      if (j % 3 == 0)
        mark (j);
    }
}

int
main (void)
{
  for (int i = 0; i < 20; i++)
    {
      scan_row (i);
      if (i % 4 == 0)
        mark (i);
    }
  return 1;
}
