/* With a measured profile, a callee that exceeds the -O2 inline limit is
   inlined at a hot call site but not at a rarely executed one.

   Variants: c | c++

   $ call='(call|jmp).*scramble'
   $ record_profile run.prof $src
   $ compile_baseline -S $src -o baseline.s
   $ assert_match_count 2 baseline.s "$call"
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized-missed=info \
       -S $src -o optimized.s
   $ assert_match_count 1 optimized.s "$call"
   $ assert_match info \
       ":$(get_marked_line Hot):.*inlined .*scramble" \
       ":$(get_marked_line Rare):.*scramble.* not inlined: not profitable" \
       'not profitable: growth [0-9]+ exceeds the limit of 1$'
   $ for flag in +skip=inline +growth=0 --param=max-inline-insns-auto=15; do
   $   compile_with_plugin +profile=run.prof $flag -S $src -o disabled.s
   $   assert_match_count 2 disabled.s "$call"
   $ done
   $ assert_correct_with_any_profile 2 $src  */

#include <stdio.h>

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2
#define ROUNDS(i) ROUND (i), ROUND ((i) + 3), ROUND ((i) + 6)

void
scramble (unsigned *state)
{
  ROUNDS (0), ROUNDS (9), ROUNDS (18), ROUNDS (27);
}

__attribute__ ((noipa)) void
report_state (const unsigned *state)
{
  if (state[0] == 12345)
    puts ("found");
}

__attribute__ ((noipa)) void
update_repeatedly (unsigned *state, int n)
{
  for (int i = 0; i < n; i++)
    {
      scramble (state + i % 4); /* Hot.  */
      if (state[1] % 100003 == 1)
        scramble (state + 5); /* Rare.  */
      report_state (state);
    }
}

int
main (void)
{
  unsigned state[48] = { 1, 2, 3, 4, 5, 6 };

  update_repeatedly (state, 200000);
  printf ("%u\n", state[0]);
  return 0;
}
