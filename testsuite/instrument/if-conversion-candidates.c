/* An if-conversion candidate is counted exactly and without a jump on its
   condition, for any kind of condition.

   Variants: c | -masm=intel | -g -fcompare-debug

   $ assert_counts_match_gcov $src
   $ compile_with_plugin +instrument -S $src -o instrumented.s
   $ get_function_assembly select_value instrumented.s |
       grep -Ev 'staticprof_asm_|\sjn?o\s' | assert_no_match - '\sj[a-z]+\s'  */

#include "tally.h"

__attribute__ ((noipa)) static unsigned
select_value (unsigned secret, unsigned a, unsigned b)
{
  return secret > 70 ? a : b;
}

__attribute__ ((noipa)) static unsigned
test_conditions (double x, const char *text, unsigned a)
{
  if (x < 3)
    a += 5;
  if (!(x >= 9))
    a ^= 3;
  else if (text)
    a *= 7;
  return a;
}

int
main (void)
{
  for (int i = 0; i < 100; i++)
    mark (select_value (i, 1, 2)
          + test_conditions (i % 7 ? i : __builtin_nan (""), i % 3 ? "" : NULL,
                             i));
  printf ("%u\n", tally);
  return 0;
}
