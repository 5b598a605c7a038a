/* Counts are exact in recursive functions, including pure ones.

   Variants: -O0 | -O2 | c++ -O0 | c++ -O2

   $ assert_counts_match_gcov $src  */

#include "tally.h"

__attribute__ ((noinline)) static int
ackermann (int m, int n)
{
  if (m == 0)
    return n + 1;
  return ackermann (m - 1, n == 0 ? 1 : ackermann (m, n - 1));
}

__attribute__ ((noinline)) static void
hanoi (int discs)
{
  if (discs == 0)
    return;
  hanoi (discs - 1);
  mark (discs);
  hanoi (discs - 1);
  mark (0);
}

int
main (void)
{
  hanoi (9);
  printf ("%d %u\n", ackermann (2, 5), tally);
  return 0;
}
