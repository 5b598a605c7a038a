/* Inlining and unrolling give GCC more statements to move into the arms of an
   if-conversion candidate.  It is still if-converted, and the unrolled loop
   has no jump either.

   Variants: c | c++

   $ compile_baseline -S $src -o baseline.s
   $ compile_with_plugin -S $src -o optimized.s
   $ get_function_assembly reduce baseline.s | assert_match - 'call'
   $ get_function_assembly reduce optimized.s | assert_no_match - 'call'
   $ assert_equal "$(count_conditional_jumps reduce baseline.s)" 0
   $ assert_equal "$(count_conditional_jumps reduce optimized.s)" 0
   $ assert_equal "$(count_conditional_jumps run_rounds baseline.s)" 1
   $ assert_equal "$(count_conditional_jumps run_rounds optimized.s)" 0  */

#ifdef __cplusplus
extern "C"
{
#endif

  typedef unsigned long word;

  word
  mix_words (word a, word b, word c)
  {
    word t = a * b + c;

    t = (t ^ t >> 7) * c + (a >> 3);
    t ^= b << 9;
    t = t * a + (t >> 11) - (b >> 5);
    return (t ^ t >> 13) + (c << 2) + (a < c ? a : b);
  }

  word
  reduce (word b, word c)
  {
    word x = mix_words (b, b, c), low = b & 7;

    c = low >= b ? low - b : low;
    return mix_words (b, c, c) * 3 ^ c * 5 ^ x;
  }

  word
  run_rounds (word a, word b, word c, word x, const word *table)
  {
    for (int i = 0; i < 3; i++)
      {
        word entry = table[i];

        x = mix_words (x, x, x);
        b = mix_words (c, b, c);
        if ((b | entry) & 1)
          c = a & x;
      }
    return a ^ b * 3 ^ c * 5 ^ x;
  }

#ifdef __cplusplus
}
#endif
