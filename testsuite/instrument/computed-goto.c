/* Counts are exact in a threaded interpreter, whose computed gotos cannot hold
   a probe.  The expected counts are computed by hand, because gcov treats each
   such jump as a call.

   Variants: -O0 | -O2

   $ record_profile run.prof $src
   $ assert_equal "$(get_entry_counts run.prof interpret) $(get_entry_counts run.prof mark)" '2 45'
   $ assert_equal "$(get_edge_weights run.prof interpret tf)" '43 126 55 1'
   $ assert_equal "$(get_edge_weights run.prof interpret a)" '168 169 56 2'  */

#include "tally.h"

__attribute__ ((noipa)) static void
interpret (const char *code)
{
  static void *const labels[] = { &&add, &&test, &&again, &&stop };
  const char *next = code;
  int value = 0;

  goto *labels[*next++ - '0'];
add:
  value += 3;
  goto *labels[*next++ - '0'];
test:
  if (value % 4 == 0)
    mark (value);
  goto *labels[*next++ - '0'];
again:
  if (value < 500)
    next = code;
  goto *labels[*next++ - '0'];
stop:
  mark (value);
}

int
main (void)
{
  interpret ("01001123");
  interpret ("13");
  printf ("%u\n", tally);
  return 0;
}
