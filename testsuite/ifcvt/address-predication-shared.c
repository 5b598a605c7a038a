/* Accesses of two arms to the same address are not predicated.  GCC merges
   them, so that no address depends on the condition, which may be secret.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=info $src \
       -o optimized
   $ ./optimized
   $ assert_match info ":$(get_marked_line Distinct):.*branch if-converted"
   $ assert_no_match info ":$(get_marked_line Shared):.*branch if-converted"  */

#define KERNEL __attribute__ ((noipa)) static

enum
{
  N = 100000
};

struct state
{
  unsigned sum, slots[5];
};

KERNEL void
store_to_shared_address (struct state *state, const unsigned char *input)
{
  for (int i = 0; i < N; i++)
    {
      state->sum += input[i];
      if (input[i] > 127) /* Shared.  */
        state->slots[i & 3] = state->sum;
      else
        *(state->slots + (i & 3)) = state->sum;
    }
}

KERNEL void
store_to_distinct_addresses (struct state *state, const unsigned char *input)
{
  for (int i = 0; i < N; i++)
    if (input[i] > 127) /* Distinct.  */
      state->slots[i & 3] = input[i];
    else
      state->slots[4] = i;
}

int
main (void)
{
  static unsigned char input[N];
  struct state state = { 0 };
  unsigned long long random_state = 1;

  for (int i = 0; i < N; i++)
    {
      random_state = random_state * 6364136223846793005U + 1;
      input[i] = (unsigned char)(random_state >> 56);
    }
  store_to_distinct_addresses (&state, input);
  store_to_shared_address (&state, input);
  return state.slots[(N - 1) & 3] != state.sum;
}
