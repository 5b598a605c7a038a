/* A path that cannot return keeps GCC's probability.

   Variants: c | c++

   $ assert_keeps_gcc_probabilities 'aborts quits' $src  */

#include "opaque.h"

#include <stdlib.h>

BEGIN_C

__attribute__ ((noreturn)) void quit (void);

void
aborts (int x)
{
  if (x != 3)
    abort ();
  one ();
}

void
quits (int x)
{
  if (x != 3)
    {
      two ();
      quit ();
    }
  one ();
}

END_C
