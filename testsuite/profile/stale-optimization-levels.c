/* A profile recorded at one optimization level applies at another, where
   inlining and simplification have changed the blocks.

   Variants: -O0 | -O1 -fno-inline | c++ -O0

   $ record_profile run.prof $src
   $ variant=()
   $ dump_early_stage +profile=run.prof +model=random:1 $src >dump
   $ sed -n '/matched weights for .*work.*, which is hot/,/^$/p' dump >work
   $ assert_match work 'true (57\.14|42\.86)%' 'true (5|95)\.00%'
   $ assert_in_range $(sed -n 's/.*loop of \(.*\) trips/\1/p' work) 30000 \
       70001  */

#include "tally.h"

static inline int
checked (int x)
{
  if (x > 1000)
    mark (9);
  return x;
}

__attribute__ ((noipa)) void
work (int n)
{
  for (int i = 0; i < n; i++)
    {
      int rest = i % 7;
      int late = rest >= 3;

      if (late)
        mark (checked (i));
      if (i % 20 == 3)
        mark (2);
    }
}

int
main (void)
{
  work (70000);
  return 0;
}
