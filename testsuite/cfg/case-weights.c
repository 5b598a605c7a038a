/* A jump table keeps the probabilities of its cases, which GCC's lowering
   would make uniform.

   Variants: c | c++

   $ get_jump_table() { get_function_dump handle_kind "$1" | grep 'switch ('; }
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +skip=dominant-case -fdump-tree-optimized=kept \
       -c $src
   $ get_jump_table kept | assert_match - 'case 1: <L[0-9]+> \[(39|40)\.'
   $ compile_with_plugin +profile=run.prof +skip=dominant-case,case-weights \
       -fdump-tree-optimized=lost -c $src
   $ get_jump_table lost | assert_no_match - '\[(39|40)\.'
   $ assert_correct_with_any_profile 3 $src  */

#include <stdio.h>

static volatile int counters[6];

#ifdef __cplusplus
extern "C"
#endif
    __attribute__ ((noipa)) int
    handle_kind (int kind)
{
  switch (kind)
    {
    case 0:
      return counters[0]++;
    case 1:
      return counters[1] += 2;
    case 2:
      return counters[2]--;
    case 3:
      return counters[3] ^= 5;
    case 4:
      return counters[4] -= 3;
    case 5:
      return counters[5] += 7;
    }
  return 0;
}

int
main (void)
{
  static const int kinds[] = { 0, 1, 1, 2, 1, 3, 4, 1, 5, 0 };
  unsigned sum = 0;

  for (int i = 0; i < 100000; i++)
    sum += handle_kind (kinds[i % 10]);
  printf ("%u\n", sum);
  return 0;
}
