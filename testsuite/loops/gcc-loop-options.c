/* Loop transformations that plain -O2 omits.  A short loop with a proven trip
   count is unrolled and a simple loop is vectorized under a predicted or a
   measured profile.  Peeling needs a measured hot loop.

   Variants: c | c++

   $ compile_baseline -fopt-info-all=baseline -c $src
   $ assert_no_match baseline 'optimized: loop (vectorized|unrolled|with 8 iterations)'
   $ compile_with_plugin -fopt-info-all=predicted -c $src
   $ assert_match predicted 'optimized: loop vectorized' \
       'optimized: loop with 8 iterations completely unrolled'
   $ assert_no_match predicted 'peel enabled'
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-all=measured -c $src
   $ assert_match measured 'optimized: loop vectorized' 'peel enabled' \
       'optimized: loop with 8 iterations completely unrolled'
   $ for option in +skip=unroll-fully -fno-unroll-loops -fno-peel-loops; do
   $   compile_with_plugin $option -fopt-info-all=without -c $src
   $ done
   $ assert_no_match without 'loop with 8 iterations'
   $ compile_with_plugin -fno-tree-vectorize -fopt-info-all=scalar -c $src
   $ assert_no_match scalar 'loop vectorized'
   $ assert_correct_with_any_profile 3 $src  */

#include <stdio.h>

__attribute__ ((noipa)) void
add_scaled (unsigned *to, const unsigned *from, int n)
{
  for (int i = 0; i < n; i++)
    to[i] += from[i] * 5;
}

__attribute__ ((noipa)) unsigned
hash_nine_values (const unsigned *values)
{
  unsigned sum = 0;

  for (int i = 0; i < 9; i++)
    sum = sum * 31 + values[i];
  return sum;
}

__attribute__ ((noipa)) unsigned
hash_values (const unsigned *values, int n)
{
  unsigned sum = 0;

  for (int i = 0; i < n; i++)
    sum = sum * 33 ^ values[i];
  return sum;
}

int
main (int argc, char **argv)
{
  static unsigned a[1000], b[1000];
  unsigned sum = 0;

  (void)argv;
  for (int i = 0; i < 500 + argc; i++)
    {
      b[i] = i;
      add_scaled (a, b, 1000 - i);
      sum += hash_nine_values (a + i) + hash_values (a, 1000 - i);
    }
  printf ("%u\n", sum);
  return 0;
}
