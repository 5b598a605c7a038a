/* A small wrapper is inlined into all its callers, as in the baseline, but its
   large callee only into the copy that is hot.  A small callee that the
   baseline leaves in `main' is not inlined on a path that never ran.

   Variants: c | c++

   $ record_profile run.prof $src
   $ compile_baseline -S $src -o baseline.s
   $ assert_match_count 3 baseline.s '(call|jmp).*scramble'
   $ assert_match_count 1 baseline.s 'call.*reset_state'
   $ compile_with_plugin +profile=run.prof -S $src -o optimized.s
   $ assert_no_match optimized.s '(call|jmp).*advance'
   $ assert_match_count 2 optimized.s '(call|jmp).*scramble'
   $ assert_match_count 1 optimized.s 'call.*reset_state'
   $ assert_correct_with_any_profile 1 $src  */

#include <stdio.h>

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2
#define ROUNDS(i) ROUND (i), ROUND ((i) + 3), ROUND ((i) + 6)

unsigned step_count;

void
scramble (unsigned *state)
{
  ROUNDS (0), ROUNDS (9), ROUNDS (18);
}

/* This is too large for the early inliner.  */
static void
advance (unsigned *state)
{
  scramble (state);
  step_count += state[0] + 1;
}

void
reset_state (unsigned *state)
{
  state[0] = state[1] * 3, state[2] = state[3] + 7, state[4] = state[5] >> 1;
  state[6] = state[7] ^ 9, state[8] = state[9] | 5;
}

__attribute__ ((noipa)) void
step_once (unsigned *state)
{
  advance (state + 1);
}

__attribute__ ((noipa)) void
step_rarely (unsigned *state)
{
  advance (state + 2);
}

__attribute__ ((noipa)) void
step_repeatedly (unsigned *state, int n)
{
  for (int i = 0; i < n; i++)
    advance (state + i % 4);
}

int
main (int argc, char **argv)
{
  static unsigned state[48] = { 1, 2, 3, 4, 5, 6 };

  if (argc > 5 && puts (argv[5]) < 0)
    reset_state (state);
  for (int i = 0; i < 100000; i++)
    step_repeatedly (state, 2);
  step_rarely (state);
  printf ("%u %u\n", state[0], step_count);
  return 0;
}
