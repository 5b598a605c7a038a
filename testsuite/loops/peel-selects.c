/* A loop with a select on an invariant is not peeled, even if it has at most
   two iterations.  Jump threading would merge the copies of the select into a
   jump.  The same loop without the select is peeled.

   $ [ "$(uname -m)" = x86_64 ] || skip_test 'the test reads x86 assembly'
   $ record_profile run.prof $src
   $ compile_baseline -S $src -o baseline.s
   $ compile_with_plugin +profile=run.prof -fopt-info-all=info -S $src -o out.s
   $ assert_match info ":$(get_marked_line Without):.*completely unrolled"
   $ assert_no_match info ":$(get_marked_line 'With a'):.*completely unrolled"
   $ assert_in_range $(count_conditional_jumps mix_with_select out.s) \
       1 $(count_conditional_jumps mix_with_select baseline.s)  */

#define MIX(x) ((x) * 77 + ((x) >> 5))

/* The body is too large for plain GCC to unroll, but most of it folds away in
   the first iteration.  */
#define DEFINE_MIXER(function, condition)                                     \
  __attribute__ ((noipa)) unsigned function (unsigned *values, unsigned n,    \
                                             unsigned secret)                 \
  {                                                                           \
    for (unsigned i = 0; i <= (n & 1); i++)                                   \
      {                                                                       \
        unsigned value = values[i];                                           \
                                                                              \
        if (condition)                                                        \
          value += 9;                                                         \
                                                                              \
        unsigned hash = value * i;                                            \
        hash = MIX (MIX (MIX (MIX (hash))));                                  \
        hash = MIX (MIX (MIX (MIX (hash))));                                  \
        hash = MIX (MIX (MIX (MIX (hash))));                                  \
        values[i] = hash ^ value;                                             \
      }                                                                       \
    return secret;                                                            \
  }

DEFINE_MIXER (mix_with_select, secret > 7) /* With a select.  */
DEFINE_MIXER (mix_without_select, 1)       /* Without a select.  */

int
main (void)
{
  unsigned values[2] = { 0 };

  for (int i = 0; i < 100000; i++)
    {
      mix_with_select (values, i, 9);
      mix_without_select (values, i, 9);
    }
  return 0;
}
