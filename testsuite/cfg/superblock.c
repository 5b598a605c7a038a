/* Tail duplication lets GCC optimize a trace with facts that hold only on that
   path: here, that the divisor is a constant.  A measured and a predicted
   profile give the same superblock.

   Variants: c | c++

   $ compile_baseline -S $src -o baseline.s
   $ assert_no_match baseline.s 'imul'
   $ record_profile run.prof $src
   $ for option in +profile=run.prof -DHINT; do
   $   rm -f info
   $   compile_with_plugin $option +growth=100 -fopt-info-optimized=info -S $src -o out.s
   $   assert_match info 'optimized: staticprof: superblock formed'
   $   assert_match out.s imul idiv
   $   dump_late_stage $option +growth=100 $src | assert_match - 'superblock formed'
   $ done
   $ compile_with_plugin +profile=run.prof +skip=superblock -S $src -o out.s
   $ assert_no_match out.s imul
   $ assert_correct_with_any_profile 4 $src  */

#include <stdio.h>

#ifdef HINT
#define UNLIKELY(x) __builtin_expect (x, 0)
#else
#define UNLIKELY(x) (x)
#endif

__attribute__ ((noipa)) int
get_other_divisor (int x)
{
  return (x & 15) + 1;
}

__attribute__ ((noipa)) int
divide (int x)
{
  int divisor = 7;

  if (UNLIKELY ((x & 255) == 0))
    divisor = get_other_divisor (x);
  return x / divisor;
}

int
main (void)
{
  unsigned sum = 0;

  for (int i = 0; i < 100000; i++)
    sum += divide (i);
  printf ("%u\n", sum);
  return 0;
}
