/* __builtin_expect and __builtin_expect_with_probability override the model.

   Variants: c | c++

   $ assert_keeps_gcc_probabilities 'likely unlikely with_probability expected_case' $src
   $ dump_early_stage +model=random:1 $src >dump
   $ get_function_dump likely dump | assert_match - 'goto <bb [0-9]+>; \[90.00%\]'
   $ get_function_dump with_probability dump | assert_match - 'goto <bb [0-9]+>; \[73.00%\]'  */

#include "opaque.h"

BEGIN_C

void
likely (int x)
{
  if (__builtin_expect (x == 3, 1))
    one ();
  two ();
}

void
unlikely (int x)
{
  if (__builtin_expect (x != 3, 0))
    one ();
  two ();
}

void
with_probability (int x)
{
  if (__builtin_expect_with_probability (x > 3, 1, 0.73))
    one ();
  two ();
}

void
expected_case (long x)
{
  switch (__builtin_expect (x, 5))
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
}

END_C
