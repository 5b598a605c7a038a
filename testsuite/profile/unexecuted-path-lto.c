/* LTO computes its own hot threshold.  Paths that the training run executed
   rarely or never are still not optimized for size, with or without the plugin
   at link time.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +strict -flto -c $src -o out.o
   $ for link in compile_baseline compile_with_plugin; do
   $   $link -flto out.o -o linked
   $   objdump -d --disassemble=work linked >code
   $   assert_match code imul
   $   assert_no_match code idiv
   $ done  */

#include "tally.h"

__attribute__ ((noipa)) void
work (int x)
{
  if (x < 0)
    mark (x / 7);
  if (x == 5000)
    mark (x / 7 + 1);
  mark (1);
}

int
main (void)
{
  for (int i = 0; i < 1000000; i++)
    work (i);
  return 0;
}
