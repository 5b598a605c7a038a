/* The dispatcher of a target clone forwards every signature by a sibling call;
   otherwise the function is not cloned.  A clone executes vzeroupper
   regardless of the optimization options.

   $ [ "$(uname -m)" = x86_64 ] || skip_test 'target clones require x86-64'
   $ [ "$($CC -dumpversion)" != 11 ] ||
       skip_test 'this GCC does not vectorize at -O2'
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof $src -o optimized
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out

   $ compile_measured () {
   $   compile_with_plugin +profile=run.prof "$@" -S $src -o optimized.s
   $ }
   $ compile_measured
   $ assert_match optimized.s '^scale_'{int,pair,long_double}'\.avx2'
   $ assert_no_match optimized.s 'scale_recursively\.avx2'
   $ assert_no_match optimized.s 'call.*\.(avx2|plain)'
   $ compile_measured -fno-expensive-optimizations
   $ if [ "$($CC -dumpversion | cut -d. -f1)" -ge 14 ]; then
   $   get_function_assembly 'scale_int\.avx2\.[0-9]*' optimized.s |
         assert_match - ymm vzeroupper
   $ else
   $   assert_no_match optimized.s avx2
   $ fi
   $ compile_measured -mno-vzeroupper
   $ assert_no_match optimized.s avx2  */

#include <stdio.h>

enum
{
  LENGTH = 512
};

struct pair
{
  long first, second, padding[3];
};

unsigned input[LENGTH + 1], output[LENGTH];
static volatile int length = LENGTH;

#define DEFINE_SCALE(name, result_type, parameter_type, factor)               \
  __attribute__ ((noinline)) result_type name (                               \
      parameter_type x, unsigned *dest, const unsigned *source, int count)    \
  {                                                                           \
    for (int i = 0; i < count; i++)                                           \
      dest[i] = source[i] * (unsigned)(factor) + source[i + 1];               \
    return dest[0];                                                           \
  }

typedef _Complex float __attribute__ ((mode (TC))) complex_quad;

#ifdef __BITINT_MAXWIDTH__
typedef _BitInt (300) wide_int;
#else
typedef __int128 wide_int;
#endif

DEFINE_SCALE (scale_int, int, int, x)
DEFINE_SCALE (scale_pair, int, struct pair, x.second)
DEFINE_SCALE (scale_long_double, long double, long double, x > 3)
DEFINE_SCALE (scale_complex, complex_quad, int, x)
DEFINE_SCALE (scale_wide_result, wide_int, int, x)
DEFINE_SCALE (scale_wide_parameter, int, wide_int, x)

/* A clone would use more stack at each level of the recursion.  */
__attribute__ ((noinline)) unsigned
scale_recursively (int depth, unsigned *dest, const unsigned *source,
                   int count)
{
  for (int i = 0; i < count; i++)
    dest[i] = source[i] * depth + source[i + 1];
  return depth
             ? scale_recursively (depth - 1, dest, source, count) / 3 + dest[0]
             : 1;
}

int
main (void)
{
  long sum = 0;

  for (int i = 0; i < 300; i++)
    {
      struct pair pair = { .second = i };

      input[0] = i;
      sum += scale_recursively (i % 2, output, input, length);
      sum += scale_int (i, output, input, length)
             + scale_pair (pair, output, input, length)
             + (long)scale_long_double (i, output, input, length)
             + (long)scale_complex (i, output, input, length)
             + (long)scale_wide_result (i, output, input, length)
             + scale_wide_parameter (i, output, input, length);
    }
  printf ("%ld\n", sum);
  return 0;
}
