/* The most likely case of a switch is tested before the jump table, followed
   by the case that takes most of the remaining executions.

   Variants: c | c++

   $ get_code_before_table() { sed -E '/jmp\s+[*]/q' "$1"; }
   $ compile_baseline -S $src -o baseline.s
   $ get_code_before_table baseline.s | assert_no_match - 'cmp.\s+\$23,'
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=info -S $src -o out.s
   $ assert_match info 'dominant case tested first, with a probability of (79|80)%'
   $ assert_match_count 2 info 'optimized: staticprof: dominant case'
   $ get_code_before_table out.s | assert_match - 'cmp.\s+\$23,'
   $ compile_with_plugin +profile=run.prof +skip=dominant-case -S $src -o out.s
   $ get_code_before_table out.s | assert_no_match - 'cmp.\s+\$23,'
   $ compile_with_plugin +profile=run.prof -g -fcompare-debug -c $src
   $ assert_correct_with_any_profile 6 $src  */

#include <stdio.h>

static volatile int counters[8];

__attribute__ ((noipa)) int
handle_kind (signed char kind, int value)
{
  switch (kind)
    {
    case -3 ... 2:
    case 9:
    case 25:
      return counters[0] += value;
    case 20:
      return counters[1] -= value;
    case 21:
      return counters[2] ^= value;
    case 22:
      return counters[3]++;
    case 23:
      return counters[4] += 3;
    case 24:
      return counters[5]--;
    case 26:
      return counters[6] |= value;
    default:
      return value;
    }
}

int
main (void)
{
  unsigned sum = 0;

  for (int i = 0; i < 100000; i++)
    sum = sum * 3
          + handle_kind (i % 5    ? 23
                         : i % 35 ? i % 6 - 3
                                  : i / 35 % 256,
                         i % 9);
  printf ("%u\n", sum);
  return 0;
}
