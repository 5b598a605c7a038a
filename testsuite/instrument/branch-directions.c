/* Each count is assigned to the correct outgoing edge of its branch.

   $ record_profile run.prof $src
   $ assert_equal "$(get_entry_counts run.prof test)" 100
   $ assert_equal "$(get_edge_weights run.prof test tf)" '30 70'
   $ assert_equal "$(get_edge_weights run.prof main tf)" '100 1'  */

#include "tally.h"

__attribute__ ((noipa)) void
test (int x)
{
  if (x <= 29)
    mark (x);
}

int
main (void)
{
  for (int i = 0; i < 100; i++)
    test (i);
  return 0;
}
