/* A hot callee is copied only into the hot context of its caller.  Neither the
   rare context gets it, nor the out-of-line body that the hot context has left
   without a count.

   Variants: c | -flto

   $ count_calls () {
   $   objdump --disassemble=$1 program | grep -E "(call|jmp).*<$2" | wc -l
   $ }
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof $src -o program
   $ ./program | assert_files_equal instrumented.out -
   $ assert_equal "$(count_calls step_repeatedly '(advance|scramble)')" 0
   $ assert_equal "$(count_calls step_rarely advance)" 1
   $ assert_equal "$(count_calls advance scramble)" 1  */

#include <stdio.h>

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2
#define ROUNDS(i) ROUND (i), ROUND ((i) + 3), ROUND ((i) + 6)

__attribute__ ((used)) void
scramble (unsigned *state)
{
  ROUNDS (0), ROUNDS (9), ROUNDS (18);
}

__attribute__ ((used)) void
advance (unsigned *state)
{
  ROUNDS (27);
  scramble (state);
  ROUNDS (1);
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
main (void)
{
  static unsigned state[48] = { 1, 2, 3, 4, 5, 6 };

  for (int i = 0; i < 100000; i++)
    step_repeatedly (state, 2);
  step_rarely (state);
  printf ("%u\n", state[0]);
  return 0;
}
