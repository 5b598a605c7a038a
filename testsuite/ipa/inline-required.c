/* A program that links only because -O2 inlines a call still links, even if
   that call is rarely executed.

   Variants: -DEXTERNAL | -DCHECKED

   $ compile_baseline $src -o baseline
   $ compile_with_plugin $src -o predicted
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof $src -o measured
   $ expected=$(./baseline)
   $ assert_equal "$(./predicted) $(./measured)" "$expected $expected"  */

#include <stdio.h>

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2
#define ROUNDS(i) ROUND (i), ROUND ((i) + 3), ROUND ((i) + 6), ROUND ((i) + 9)

void never_defined (void);

/* Without `static', no unit has an out-of-line definition.  */
#ifdef CHECKED
static
#endif
    inline void
    mix_state (unsigned *state, int length, int step)
{
  if (!__builtin_constant_p (step))
    never_defined ();
  for (int i = 0; i < length; i += step)
    state[i]++;
  ROUNDS (0), ROUNDS (12), ROUNDS (24), ROUNDS (36), ROUNDS (48);
}

__attribute__ ((noipa)) void
update_state (unsigned *state, int n)
{
  for (int i = 0; i < n; i++)
    if ((state[i % 8] += i) == 3 && fputs ("", stderr) < 0)
      mix_state (state, 50, 2);
  if (state[0] == 7)
    mix_state (state + 1, 60, 3);
}

int
main (void)
{
  static unsigned state[100];

  update_state (state, 1000000);
  printf ("%u\n", state[0]);
  return 0;
}
