/* The expansions of a macro have the same condition but different counts.
   Each keeps its own counts when a new expansion is inserted between them.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +emit=out -DNEW -c $src
   $ read -r first new second third <<<"$(get_edge_weights out/$src* work t)"
   $ assert_in_range $first 99000 101000
   $ assert_in_range $new 4000 996000
   $ assert_in_range $second 499000 501000
   $ assert_in_range $third 899000 901000  */

#include "tally.h"

volatile int level;

#define STEP(code)                                                            \
  mark (code);                                                                \
  if (level == 1)                                                             \
    mark (0);

__attribute__ ((noipa)) void
work (int i)
{
  level = i % 10 < 1;
  STEP (1)
#ifdef NEW
  STEP (4)
#endif
  level = i % 10 < 5;
  STEP (2)
  level = i % 10 < 9;
  STEP (3)
}

int
main (void)
{
  for (int i = 0; i < 10000; i++)
    work (i);
  return 0;
}
