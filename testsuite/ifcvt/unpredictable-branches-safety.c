/* If-conversion of an unpredictable branch adds no jump, no load address that
   depends on the condition and no floating-point exception, and it does not
   remove hardening.

   $ compile_with_plugin +instrument=context $src -o instrumented -lm
   $ staticprof record -o run.prof -- ./instrumented >instrumented.out
   $ compile_with_plugin +profile=run.prof $src -o optimized -lm
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out
   $ assert_match optimized.out '^invalid: 0$'

   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=info -S $src \
       -o optimized.s
   $ assert_match_count 5 info 'unpredictable branch if-converted'
   $ for name in negate_if_less select_if_unequal; do
   $   get_function_assembly $name optimized.s | assert_no_match - '^\sj'
   $ done
   $ get_function_assembly load_global optimized.s |
       assert_no_match - '^\s(j|lea)'

   $ if baseline_supports -fharden-conditional-branches; then
   $   compile_with_plugin +profile=run.prof -fharden-conditional-branches \
         -S $src -o hardened.s
   $   get_function_assembly grant_access hardened.s | assert_match - ud2
   $ fi  */

#include <fenv.h>
#include <stdio.h>

#define KERNEL __attribute__ ((noipa))

int global = 3;

KERNEL double
negate_if_less (double a, double b, double x)
{
  return a < b ? -x : x;
}

KERNEL long
select_if_unequal (double a, double b, long x)
{
  return a != b ? x * 5 + 1 : x >> 2;
}

KERNEL int
load_global (unsigned secret, int x)
{
  if (secret & 16)
    x = global;
  return x;
}

KERNEL void
grant_access (unsigned rights, int *granted)
{
  if (rights & 32)
    *granted = 1;
}

/* The stored integer has the bit pattern of a signaling NaN.  */
KERNEL int
count_ones (unsigned bits, const float *value, int *out, int sum)
{
  if (bits & 64)
    {
      *out = -5000000;
      sum += *value == 1;
    }
  return sum;
}

int
main (void)
{
  unsigned long long state = 1;
  long total = 0;
  float one = 1;
  int out = 0;

  feclearexcept (FE_INVALID);
  for (int i = 0; i < 100000; i++)
    {
      unsigned bits = (state = state * 6364136223846793005U + 1) >> 44;

      total += (long)negate_if_less (bits & 1, 0.5, i)
               + select_if_unequal (bits & 2, 2, i);
      total += load_global (bits, i) + count_ones (bits, &one, &out, i);
      grant_access (bits, &out);
    }
  printf ("%ld %d\ninvalid: %d\n", total, out, fetestexcept (FE_INVALID));
  return 0;
}
