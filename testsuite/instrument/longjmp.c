/* Counts are exact when longjmp skips frames and setjmp returns twice.

   Variants: -O0 | -O2 | c++ -O2

   $ assert_counts_match_gcov $src
   $ name=$(grep -o '\w*attempt\w*' run.prof)
   $ assert_equal "$(get_edge_weights run.prof $name tf)" '40 10 8 22'  */

#include "tally.h"

#include <setjmp.h>

static jmp_buf jump_buffer;

__attribute__ ((noipa)) static void
descend (int depth, int i)
{
  if (depth > 0)
    descend (depth - 1, i);
  else if (i % 4 == 0)
    longjmp (jump_buffer, 1);
  mark (depth);
}

__attribute__ ((noipa)) static void
attempt (int i)
{
  if (setjmp (jump_buffer) == 0)
    {
      descend (3, i);
      if (i < 11)
        mark (1);
    }
  else
    mark (2);
}

int
main (void)
{
  for (int i = 0; i < 40; i++)
    attempt (i);
  printf ("%u\n", tally);
  return 0;
}
