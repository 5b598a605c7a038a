/* A short loop with if-conversion candidates is unrolled completely, and the
   copies are not threaded, so GCC 16 if-converts them all.

   Variants: c | c++ | -g -fcompare-debug

   $ compile_baseline -fopt-info-all=baseline -S $src -o baseline.s
   $ assert_no_match baseline 'completely unrolled'
   $ compile_with_plugin +model=trees -fopt-info-all=info -S $src -o out.s
   $ assert_match info ':29:.*completely unrolled'
   $ get_function_assembly find_last_zero out.s >code
   $ [ "$($CC -dumpversion | cut -d. -f1)" -lt 16 ] ||
       assert_no_match code '^	j'
   $ assert_match info ':45:.*completely unrolled'
   $ assert_correct_with_any_profile 3 $src
   $ compile_with_plugin -fsanitize=undefined -fno-sanitize-recover=all $src -o checked
   $ ./checked  */

#include <limits.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
    __attribute__ ((noipa)) int
    find_last_zero (const int *values, int base)
{
  int count = 0, last = -1;

  for (int i = 0; i < 9; i++)
    if (values[i] == 0)
      {
        count++;

        /* This may overflow in the other iterations.  */
        last = base + i;
      }
  return count * 16 + (last & 15);
}

__attribute__ ((noipa)) int
sum_quotients (int *const *pointers)
{
  int sum = 0;

  for (int i = 0; i < 7; i++)
    if (pointers[i])
      sum ^= *pointers[i] / (sum | 1);
    else
      sum = sum > 50 ? sum / 3 : sum * 7 + 1;
  return sum;
}

int
main (void)
{
  int values[9], *pointers[7] = { 0 };
  unsigned hash = 0;

  for (int bits = 0; bits < 512; bits++)
    {
      for (int i = 0; i < 9; i++)
        values[i] = bits >> i & 1;
      hash = hash * 31 + find_last_zero (values, bits >= 510 ? INT_MAX : bits);
    }
  pointers[6] = values;
  printf ("%u %d\n", hash, sum_quotients (pointers));
  return 0;
}
