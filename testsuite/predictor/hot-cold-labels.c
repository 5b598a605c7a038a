/* The hot and cold attributes of labels override the model.

   Variants: c | c++

   $ assert_keeps_gcc_probabilities 'to_hot to_cold' $src  */

#include "opaque.h"

BEGIN_C

void
to_hot (int x)
{
  if (x == 3)
    goto hot_label;
  one ();
  return;
hot_label:
  __attribute__ ((hot));
  two ();
}

void
to_cold (int x)
{
  if (x != 3)
    goto cold_label;
  one ();
  return;
cold_label:
  __attribute__ ((cold));
  two ();
}

END_C
