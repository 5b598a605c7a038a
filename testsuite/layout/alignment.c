/* A small hot loop lies within one fetch line at any offset of its function,
   a function with hot calls starts a line, and code that is not hot has no
   alignment padding.

   Variants: c | c++

   $ compile_baseline -S $src -o baseline.s
   $ assert_no_match baseline.s 'p2align 6'
   $ get_function_assembly hash_rare baseline.s | assert_match - p2align
   $ record_profile run.prof $src
   $ flags='+profile=run.prof +skip=peel,vectorize'
   $ compile_with_plugin $flags -fopt-info-optimized=info -S $src -o optimized.s
   $ assert_match info 'labels of .*hash_hot.*: 1 aligned' \
       'entry of .*hash_step.* aligned' \
       'no padding before .*hash_rare'
   $ get_function_assembly hash_rare optimized.s | assert_no_match - p2align
   $ grep -B4 '^hash_rare:' optimized.s | assert_no_match - p2align
   $ grep -B4 '^hash_step:' optimized.s | assert_match - 'p2align 6$'
   $ grep -B4 '^hash_hot:' optimized.s | assert_no_match - 'p2align 6'
   $ compile_with_plugin $flags -falign-functions=8 -S $src -o user.s
   $ grep -B4 '^hash_step:' user.s | assert_match - 'p2align 3$'
   $ for offset in 0 9 18 27 36 45 54 63; do
   $   sed "s/^hash_hot:/.p2align 6; .fill $offset; &/" optimized.s |
         as -o shifted.o
   $   objdump -d shifted.o | sed -n '/<hash_hot>:/,/ret/p' | grep jne |
         sed -E 's/^ *([0-9a-f]+):.*\sjne +([0-9a-f]+) .*$/\1 \2/' >addresses
   $   read -r latch header <addresses
   $   assert_equal $((0x$header / 64)) $(((0x$latch + 1) / 64))
   $ done
   $ compile_with_plugin $flags,align-loops -S $src -o disabled.s
   $ assert_no_match disabled.s 'p2align 6'
   $ get_function_assembly hash_rare disabled.s | assert_match - p2align
   $ assert_correct_with_any_profile 3 $src  */

#include <stdio.h>

unsigned hash_hot (unsigned) __asm__ ("hash_hot");
unsigned hash_rare (unsigned) __asm__ ("hash_rare");
unsigned hash_step (unsigned) __asm__ ("hash_step");

__attribute__ ((noipa)) unsigned
hash_step (unsigned sum)
{
  return sum * 40503 + 1;
}

__attribute__ ((noipa)) unsigned
hash_hot (unsigned n)
{
  unsigned sum = 1;

  for (unsigned i = 0; i != n; i++)
    sum = (sum ^ sum >> 7) * 40503 + i;
  return sum;
}

__attribute__ ((noipa)) unsigned
hash_rare (unsigned n)
{
  unsigned sum = 1;

  for (unsigned i = 0; i != n; i++)
    sum = (sum ^ sum << 3) + i;
  return sum;
}

int
main (void)
{
  unsigned sum = 0;

  for (int i = 0; i < 100000; i++)
    sum = hash_step (sum);
  printf ("%u %u %u\n", hash_hot (1000000), hash_rare (5), sum);
  return 0;
}
