/* The user's options take precedence over block placement, partitioning and
   alignment, a function that is not hot keeps GCC's block order, and
   -fopt-info-missed gives the reasons.

   Variants: c | c++

   $ record_profile run.prof $src
   $ compile_measured () {
   $   rm -f info
   $   compile_with_plugin +profile=run.prof "$@" -fopt-info-all=info -S $src \
         -o optimized.s
   $ }
   $ compile_measured
   $ assert_match info 'no new layout for .*main.*: not profitable' \
       'no new layout for .*handle_rare.*: the function is not hot' \
       'rare blocks stay in the hot section: not profitable: size [0-9]+ is' \
       'no padding before .*handle_rare'
   $ compile_measured -fno-reorder-blocks-and-partition
   $ assert_match info 'stay in the hot section: .* cannot have a cold section'
   $ compile_measured -fno-reorder-blocks
   $ assert_no_match info 'layout for|split:'
   $ compile_measured -freorder-blocks-algorithm=stc
   $ assert_no_match info 'layout for'
   $ compile_measured -falign-loops=32
   $ assert_match info 'not aligned: the user has set'
   $ assert_no_match optimized.s 'p2align 6,'
   $ compile_measured -falign-functions=16
   $ assert_no_match info 'no padding before|entry of'
   $ compile_measured +limit=0
   $ assert_no_match info 'optimized: staticprof'  */

#include "tally.h"

__attribute__ ((noipa)) void
handle_rare (int x)
{
  if (x > 3)
    mark (x);
  mark (1);
}

__attribute__ ((noipa)) void
step (int x)
{
  if (x < 0)
    handle_rare (x);
  tally += x;
}

int
main (void)
{
  handle_rare (0);
  for (int i = 0; i < 100000; i++)
    step (i);
  printf ("%u\n", tally);
  return 0;
}
