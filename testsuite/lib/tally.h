/* A side effect that no optimization can remove or merge.  */

#include <stdio.h>

static unsigned tally;

__attribute__ ((noipa)) static void
mark (unsigned value)
{
  tally = tally * 31 + value;
}
