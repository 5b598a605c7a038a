/* Functions with the hot or cold attribute stay in their sections, and a path
   that calls a cold one stays unlikely.

   Variants: c | c++

   $ assert_keeps_gcc_probabilities calls_cold $src
   $ for model in trees random:1 random:2; do
   $   compile_with_plugin +model=$model -c $src -o out.o
   $   objdump -t out.o >symbols
   $   assert_match symbols '\.text\.hot.* hot_function$' '\.text\.unlikely.* cold_function$'
   $   assert_match symbols '\.text\.unlikely.* calls_cold\.cold$'
   $ done  */

#include "opaque.h"

BEGIN_C

__attribute__ ((hot)) void
hot_function (int x)
{
  if (x == 3)
    one ();
  two ();
}

__attribute__ ((cold, noinline)) void
cold_function (int x)
{
  if (x == 3)
    one ();
  three ();
}

void
calls_cold (int x)
{
  if (x != 3)
    cold_function (x);
  two ();
}

END_C
