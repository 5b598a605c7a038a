/* In a hot function, a path that the training run did not execute is not
   optimized for size.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +strict -c $src -o out.o
   $ objdump -dh out.o >code
   $ assert_match code imul
   $ assert_no_match code 'idiv|\.text\.unlikely'  */

#include "tally.h"

__attribute__ ((noipa)) void
work (int x)
{
  if (x < 0)
    mark (x / 7);
  mark (1);
}

int
main (void)
{
  for (int i = 0; i < 1000000; i++)
    work (i);
  return 0;
}
