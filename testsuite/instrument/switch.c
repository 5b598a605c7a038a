/* Counts are exact in a switch with shared cases, fall-through and a loop that
   is entered in the middle.

   Variants: -O0 | -O2 | c++ -O0 | c++ -O2

   $ assert_counts_match_gcov $src  */

#include "tally.h"

__attribute__ ((noipa)) static void
unrolled (int n)
{
  int rounds = n / 4;

  switch (n % 11)
    {
    case 0:
    case 7:
      do
        {
          mark (0);
          __attribute__ ((fallthrough));
        case 3:
          mark (3);
          __attribute__ ((fallthrough));
        case 4 ... 6:
          mark (4);
        }
      while (rounds-- > 0);
      break;
    case 9:
      return;
    default:
      mark (8);
    }
  mark (n);
}

int
main (void)
{
  for (int i = 0; i < 100; i++)
    unrolled (i);
  printf ("%u\n", tally);
  return 0;
}
