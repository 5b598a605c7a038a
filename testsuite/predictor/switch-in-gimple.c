/* The predictions for a switch's edges are normalized and written to GIMPLE.
   This model predicts 1/2 for each case, and 1/10 for the default.

   Variants: c | c++

   $ dump_early_stage +model=$fixtures/v1.json $src >dump
   $ assert_match dump 'switch .*default: <[^>]*> \[6\.[0-9]+%\](, case[^[]*\[31\.)'  */

#include "opaque.h"

void
dispatch (int x)
{
  switch (x)
    {
    case 1:
      one ();
      break;
    case 5:
      two ();
      break;
    case 9:
      three ();
      break;
    }
  control (x);
}
