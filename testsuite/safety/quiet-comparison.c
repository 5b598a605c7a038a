/* `isless' raises no exception for a NaN, but GCC's vectorized form would.

   $ record_profile run.prof $src -lm
   $ compile_with_plugin +profile=run.prof $src -lm -o optimized
   $ ./optimized >optimized.out
   $ assert_match optimized.out '^invalid: 0$'
   $ assert_files_equal instrumented.out optimized.out  */

#include <fenv.h>
#include <math.h>
#include <stdio.h>

enum
{
  N = 1000
};

static double values[N], results[N];

__attribute__ ((noipa)) void
classify_values (double *to, const double *from, int n, double limit)
{
  for (int i = 0; i < n; i++)
    to[i] = isless (from[i], limit) ? 1 : 2;
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    values[i] = i % 7 ? i : NAN;
  feclearexcept (FE_INVALID);
  for (int i = 0; i < N; i++)
    classify_values (results, values, N, i);
  printf ("invalid: %d\n", fetestexcept (FE_INVALID));
  printf ("%.0f %.0f\n", results[0], results[1]);
  return 0;
}
