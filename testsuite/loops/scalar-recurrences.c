/* The multiplicative recurrences of a hash function are not vectorized.  These
   are left to GCC: product reductions, floating-point recurrences, more than
   four recurrences, a loop with an if-conversion candidate, and a loop whose
   outer loop can be vectorized.

   Variants: c | c++ -g

   $ compile_with_plugin -O3 +model=trees -fopt-info-optimized=info -S $src -o optimized.s
   $ assert_match_count 1 info 'recurrences kept scalar'
   $ assert_match info 'recurrences kept scalar: 4'
   $ get_function_assembly hash_words optimized.s | assert_match_count 4 - 'imul.*-1640531535'
   $ get_function_assembly hash_words optimized.s | assert_no_match - 'pslld|pmul'

   $ for option in +skip=scalar-chains -ftree-slp-vectorize; do \
       compile_with_plugin -O3 +model=trees $option -S $src -o other.s; \
       get_function_assembly hash_words other.s | assert_match - 'pslld|pmul'; \
     done
   $ assert_correct_with_any_profile 3 $src  */

#include <stdio.h>

#ifdef __cplusplus
#define KERNEL extern "C" __attribute__ ((noipa))
#else
#define KERNEL __attribute__ ((noipa))
#endif

#define MIX(lane) (((lane) << 11 | (lane) >> 21) * 2654435761U)

KERNEL void
hash_words (unsigned *state, const unsigned *words, long n)
{
  unsigned a = state[0], b = state[1], c = state[2], d = state[3];

  do
    {
      a = MIX (a + words[0]);
      b = MIX (b + words[1]);
      c = MIX (c + words[2]);
      d = MIX (d + words[3]);
      words += 4;
    }
  while (--n);
  state[0] = a, state[1] = b, state[2] = c, state[3] = d;
}

KERNEL void
multiply_words (unsigned *state, const unsigned *words, long n)
{
  unsigned a = state[0], b = state[1];

  for (long i = 0; i < n; i++)
    a *= words[2 * i] | 1, b *= words[2 * i + 1] | 1;
  state[0] = a, state[1] = b;
}

KERNEL void
mix_five_lanes (unsigned *state, long n)
{
  unsigned a = state[0], b = state[1], c = state[2], d = state[3], e = n;

  while (n--)
    a = MIX (a), b = MIX (b), c = MIX (c), d = MIX (d), e = MIX (e);
  state[0] = a, state[1] = b, state[2] = c, state[3] = d + e;
}

KERNEL void
mix_with_select (unsigned *state, const unsigned *words, long n)
{
  unsigned a = state[0], b = state[1], last = 0;

  for (long i = 0; i < n; i++)
    {
      a = MIX (a + words[i]), b = MIX (b + words[i]);
      if (words[i] & 1)
        last = a;
    }
  state[0] = a + last, state[1] = b;
}

KERNEL int
mix_floating_point (const double *terms, long n, double rate)
{
  int a = 1, b = 2;

  for (long i = 0; i < n; i++)
    a = (int)(a * rate + terms[i]) + 1, b = (int)(b * rate - terms[i]) + 1;
  return a ^ b;
}

unsigned rows[64][256], sums[256];

KERNEL void
hash_columns (void)
{
  for (int i = 0; i < 256; i++)
    {
      unsigned a = 1, b = 2;

      for (int j = 0; j < 64; j++)
        a = a * 31 + rows[j][i], b = b * 33 ^ rows[j][i];
      sums[i] = a ^ b;
    }
}

int
main (void)
{
  unsigned state[] = { 1, 2, 3, 4 }, words[400];

  for (int i = 0; i < 400; i++)
    words[i] = i * i;
  hash_words (state, words, 100);
  multiply_words (state, words, 200);
  mix_five_lanes (state, 50);
  mix_with_select (state, words, 400);
  printf ("%u %u %u %u\n", state[0], state[1], state[2], state[3]);
  return 0;
}
