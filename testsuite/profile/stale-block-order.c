/* Swapping two conditions leaves the CFG unchanged, and the counts follow the
   conditions.  If only a constant changes, the counts stay with their blocks.

   $ record_profile run.prof $src
   $ assert_probabilities () {
   $   compile_with_plugin +profile=run.prof +emit=out -c $src "${@:3}"
   $   read -r first second <<<"$(get_edge_weights out/$src* work t)"
   $   assert_in_range $first $(($1 - 1000)) $(($1 + 1000))
   $   assert_in_range $second $(($2 - 1000)) $(($2 + 1000))
   $ }
   $ assert_probabilities 900000 100000 -DFIRST=common -DSECOND=rare -DVALUE=1
   $ assert_probabilities 100000 900000 -DFIRST=rare -DSECOND=common -DVALUE=2

   They also follow the conditions in `staticprof compare'.

   $ record_profile swapped.prof $src -DFIRST=common -DSECOND=rare -DVALUE=1
   $ staticprof compare -f work run.prof swapped.prof |
       assert_match - '^miss rate +0\.100 '  */

#include "tally.h"

#ifndef VALUE
#define FIRST rare
#define SECOND common
#define VALUE 1
#endif

__attribute__ ((noipa)) void
work (int rare, int common)
{
  if (FIRST == VALUE)
    mark (1);
  mark (2);
  if (SECOND == VALUE)
    mark (3);
}

int
main (void)
{
  for (int i = 0; i < 10000; i++)
    work (i % 10 == 0, i % 10 != 0);
  return 0;
}
