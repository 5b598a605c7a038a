/* __builtin_constant_p has the same value as in the baseline in a function
   that -O2 does not inline, even if a hot call passes it a constant.

   Variants: c | -DNESTED | -flto

   $ assert_correct_with_any_profile 1 $src  */

#include <stdio.h>

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2

static unsigned constant_count;

static void
advance_state (unsigned *state, int step)
{
  constant_count += __builtin_constant_p (step);
  ROUND (0), ROUND (3), ROUND (step), ROUND (9);
}

#ifdef NESTED
static void
mix_state (unsigned *state, int step)
{
  advance_state (state, step);
  ROUND (6);
}
#else
#define mix_state advance_state
#endif

__attribute__ ((noipa)) void
mix_rows (unsigned *state, int row_count)
{
  for (int row = 0; row < row_count; row++)
    for (int column = 0; column < row_count; column++)
      {
        mix_state (state + column % 4, 5);
        mix_state (state + row % 8, 7);
        mix_state (state, row % 4);
      }
}

int
main (void)
{
  static unsigned state[20] = { 1, 2, 3, 4, 5, 6 };

  mix_rows (state, 200);
  printf ("%u %u\n", state[0], constant_count);
  return 0;
}
