/* A very hot loop gets the dynamic cost model.  The other loops of its
   function keep exactly what plain GCC gives them: at -O2, vectorization only
   if it needs no runtime alias check; at -O3, also with one.

   Variants: c | c++

   $ [ "$($CC -dumpversion)" != 11 ] || skip_test 'this GCC does not vectorize at -O2'
   $ compile_baseline -fopt-info-loop-vec=baseline -c $src
   $ assert_no_match <(cat baseline; echo end) ':(29|30|31|32):.*loop vectorized'
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized-missed=info -c $src
   $ assert_match info ':29:.*loop vectorized' ':32:.*staticprof: no dynamic cost model: .*hotness'
   $ assert_no_match info 'c:3[12]:.*loop vectorized'
   $ if grep -q ':33:.*loop vectorized' baseline; then
   $   assert_match info ':33:.*loop vectorized using 16 byte'
   $ fi
   $ record_profile run3.prof -O3 $src
   $ compile_with_plugin -O3 +profile=run3.prof -fopt-info-loop-vec=info3 -c $src
   $ assert_match info3 ':31:.*loop vectorized' ':33:.*loop vectorized using 16 byte'
   $ assert_correct_with_any_profile 2 $src  */

#include <stdio.h>

unsigned char counters[1000];

__attribute__ ((noipa)) void
update_arrays (int *to, const int *from, int n, int n_extra)
{
  for (int i = 0; i < n; i++)
    to[i] += from[i];
  for (int i = 0; i < n_extra; i++)
    to[i] ^= from[i];
  for (int i = 0; i < n_extra; i++)
    counters[i] += 3;
}

int
main (void)
{
  static int to[1000], from[1000] = { 1, 2, 3 };

  for (int i = 0; i < 2000; i++)
    update_arrays (to, from, 1000, i == 7 ? 100 : 0);
  printf ("%d %d\n", to[2], counters[5]);
  return 0;
}
