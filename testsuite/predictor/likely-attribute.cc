/* [[likely]] and [[unlikely]] override the model.

   $ assert_keeps_gcc_probabilities 'likely unlikely' -std=c++20 $src
   $ compile_with_plugin +model=random:1 +emit=out -std=c++20 -c $src
   $ assert_in_range $(get_edge_weights out/$src* likely_case c | cut -d' ' -f2) 800000 999999
   */

#include "opaque.h"

extern "C" void
likely (int x)
{
  if (x == 3) [[likely]]
    one ();
  two ();
}

extern "C" void
unlikely (int x)
{
  if (x != 3) [[unlikely]]
    one ();
  two ();
}

extern "C" void
likely_case (int x)
{
  switch (x)
    {
    case 1:
      one ();
      break;
    case 5:
      [[likely]] two ();
      break;
    case 9:
      three ();
      break;
    }
}
