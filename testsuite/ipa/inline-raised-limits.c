/* A callee that exceeds the -O2 inline limit is inlined in a loop but not on a
   path that ends in abort.  A limit that the user sets takes precedence.

   Variants: c | c++

   $ call='(call|jmp).*scramble'
   $ compile_baseline -S $src -o baseline.s
   $ assert_match_count 3 baseline.s "$call"
   $ compile_with_plugin -S $src -o optimized.s
   $ assert_match_count 1 optimized.s "$call"
   $ for flag in +skip=inline --param=max-inline-insns-auto=15; do
   $   compile_with_plugin $flag -S $src -o disabled.s
   $   assert_match_count 3 disabled.s "$call"
   $ done  */

#include <stdlib.h>

void print_error (void) __attribute__ ((cold));
void use_state (unsigned *state);

void
scramble (unsigned *state)
{
  state[0] += state[1] * 3;
  state[2] ^= state[3] >> 2;
  state[4] -= state[5] + 7;
  state[6] |= state[7] << 1;
  state[8] &= state[9] - 9;
}

void
scramble_all (unsigned *state, int n)
{
  for (int i = 0; i < n; i++)
    {
      scramble (state + i);
      use_state (state);
      scramble (state + 2 * i);
      use_state (state);
      use_state (state + 1);
    }
  if (state[0] == 77)
    {
      print_error ();
      scramble (state + 3);
      abort ();
    }
}
