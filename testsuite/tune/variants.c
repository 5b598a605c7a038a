/* Under `variants=', each tuning gives the same code as in a compilation of its
   own, for any parameters that are not early.  A variant that fails leaves no
   assembly file.  `param=' settings apply to their function only, and the
   user's `param=' overrides them.

   Variants: c | c++ -fPIC

   $ . $TESTSUITE/tune/support/tune.sh
   $ record_profile run.prof $src
   $ build=(+profile=run.prof -S $src)
   $ late_options() { print_random_settings $1 0.5 | sed -E 's/(growth=|inlining=|skip=(copy-size|promote|direct-call|clone|specialize|branch-free|inline|order) )[0-9]{0,4}//g'; }
   $ print_tuning run.prof inlining=300 >x
   $ print_tuning run.prof "inlining=300 $(late_options 1)" >x.1
   $ print_tuning run.prof 'inlining=300 avx2=256 -funroll-loops' >x.3
   $ compile_with_plugin "${build[@]}" +tuning=x +variants=3 -o x.s 2>errors
   $ assert_match errors 'x\.2'
   $ test ! -e x.2.s
   $ for tuning in x x.1 x.3; do compile_with_plugin "${build[@]}" +tuning=$tuning -o alone.s; assert_files_equal alone.s $tuning.s; done
   $ assert_match x.3.s 'mix.*\.avx2'

   $ print_tuning run.prof param=unroll-max-trips:4 | grep -v other >y
   $ compile_with_plugin "${build[@]}" +tuning=y +skip=peel -o y.s
   $ assert_match_count 1 y.s 'imul.*12345'
   $ assert_match_count 12 y.s 'imul.*54321'
   $ compile_with_plugin "${build[@]}" +tuning=y +skip=peel +param=unroll-max-trips:16 -o user.s
   $ assert_match_count 12 user.s 'imul.*12345'  */

#include <stdio.h>

unsigned data[12];

__attribute__ ((always_inline)) static inline unsigned
hash_data (unsigned sum, unsigned factor)
{
  for (int i = 0; i < 12; i++)
    sum = (sum * factor) ^ data[i];
  return sum;
}

__attribute__ ((noinline)) static unsigned
mix (unsigned sum)
{
  return hash_data (sum, 12345);
}

__attribute__ ((noinline)) static unsigned
other (unsigned sum)
{
  return hash_data (sum, 54321);
}

int
main (void)
{
  for (unsigned i = 0; i < 100000; i++)
    data[i % 12] = mix (i) + other (i);
  printf ("%u\n", data[0]);
}
