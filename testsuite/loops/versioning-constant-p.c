/* Versioning does not make an argument constant for a __builtin_constant_p in
   a callee that GCC inlines late.

   Variants: c | -O3 | -flto

   $ compile_baseline $src -o expected
   $ compile_with_plugin +instrument=context $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented >instrumented.out
   $ compile_with_plugin +profile=run.prof $src -o optimized
   $ assert_equal "$(./optimized)" "$(./expected)"
   $ compile_with_plugin +profile=run.prof -DUNCHECKED -fopt-info-optimized=info -c $src
   $ assert_match info 'specialized for divisor = 7'  */

#include <stdio.h>

#ifdef UNCHECKED
#define __builtin_constant_p(value) 0
#endif

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2

static unsigned state[20] = { 1, 2, 3, 4, 5, 6 }, constant_count;
static volatile unsigned run_time_divisor = 7;

static void
mix_state (unsigned divisor)
{
  constant_count += __builtin_constant_p (divisor);
  ROUND (0), ROUND (3), ROUND (6);
}

__attribute__ ((noipa)) void
divide_state (unsigned divisor, int round_count)
{
  for (int i = 0; i < round_count; i++)
    {
      state[i % 8] += state[9] / divisor + state[i % 4] % divisor;
      mix_state (divisor);
    }
}

int
main (void)
{
  for (int i = 0; i < 5000; i++)
    divide_state (run_time_divisor, 30 + i % 50);
  printf ("%u %u\n", state[0], constant_count);
  return 0;
}
