/* With a profile, GCC inlines into a function that it assumes to be executed
   once.  If-conversion candidates that then test the same secret in that
   function are not jump-threaded.

   $ compile_baseline -S $src -o baseline.s
   $ get_function_assembly finish baseline.s >finish.s
   $ grep -q 'call.*mix' finish.s || skip_test 'the baseline inlines the call'
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -S $src -o optimized.s
   $ get_function_assembly finish optimized.s >finish.s
   $ assert_no_match finish.s 'call.*mix|^\s+j'
   $ assert_correct_with_any_profile 2 $src  */

#include <stdio.h>

unsigned state[8], secret;

unsigned
mix (unsigned c, unsigned x, unsigned y, unsigned *p)
{
  p[2] += x * 3;
  p[3] ^= y + p[4];
  p[5] -= p[6] >> 2;
  p[4] += p[7];
  p[6] ^= x;
  return c ? x : y + 1;
}

__attribute__ ((destructor, noipa)) void
finish (void)
{
  unsigned s = secret, a = state[0], b = state[1];

  b = mix (s, b, b, state);
  state[1] = a + 3 * (s ? a : b) + 7 * b;
}

int
main (void)
{
  for (int i = 0; i < 100000; i++)
    {
      secret = i % 3;
      finish ();
    }
  printf ("%u\n", state[1]);
  return 0;
}
