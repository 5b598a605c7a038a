/* An unpredictable branch that shares an arm with a predictable one gets a copy
   of that arm, and is then if-converted.  No arm with a call is copied.

   Variants: c | c++

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=info $src -o optimized
   $ assert_match_count 2 info 'shared arm'
   $ for marker in Disjunction Conjunction; do \
       assert_match info ":$(get_marked_line $marker):.*"{'shared arm','branch if-converted'}; \
     done
   $ compile_with_plugin +profile=run.prof +skip=branch-free -fopt-info-all -S $src 2>&1 |
       assert_no_match - 'shared arm'
   $ compile_with_plugin +profile=run.prof -g -fcompare-debug -c $src
   $ assert_correct_with_any_profile 2 $src  */

#include <stdio.h>

#define KERNEL __attribute__ ((noipa))

enum
{
  N = 100000
};

static unsigned char flags[N];
static unsigned long n_calls;

KERNEL unsigned long
pack_flags (const unsigned char *input, int length)
{
  unsigned long bits = 0;

  for (int i = 0; i < N + 8; i++)
    {
      bits *= 3;
      if (i >= length || input[i] > 127) /* Disjunction.  */
        bits ^= i;
    }
  return bits;
}

KERNEL unsigned long
mix_flags (const unsigned char *input, int length)
{
  unsigned long hash = 0;

  for (int i = 0; i < N + 8; i++)
    if (i < length && input[i] > 127) /* Conjunction.  */
      hash = hash * 5 + 1;
    else
      hash = (hash >> 1) ^ i;
  return hash;
}

KERNEL void
count_call (void)
{
  n_calls++;
}

KERNEL void
count_flags (const unsigned char *input, int length)
{
  for (int i = 0; i < N + 8; i++)
    if (i >= length || input[i] > 127)
      count_call ();
}

int
main (void)
{
  unsigned long long state = 1;

  for (int i = 0; i < N; i++)
    {
      state = state * 6364136223846793005U + 1;
      flags[i] = state >> 56;
    }
  count_flags (flags, N);
  printf ("%lu %lu %lu\n", pack_flags (flags, N), mix_flags (flags, N),
          n_calls);
  return 0;
}
