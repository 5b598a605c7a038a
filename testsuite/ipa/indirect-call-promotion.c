/* The two most common targets of a hot indirect call are inlined behind
   comparisons, and other targets are still called indirectly.

   Variants: c | c++ | -fPIC | -fcf-protection -fcompare-debug

   $ compile_baseline -S $src -o baseline.s
   $ get_function_assembly apply baseline.s | assert_no_match - '1111|2222'
   $ record_profile run.prof $src
   $ compile_with_plugin -Wall -Werror +profile=run.prof \
       -fopt-info-optimized=info -S $src -o optimized.s
   $ assert_match info 'promoted to first_target, the target of 60%' \
       'promoted to second_target, .* 30%'
   $ get_function_assembly apply optimized.s >apply.s
   $ assert_match apply.s 1111 2222 '(call|jmp)\s+\*'
   $ assert_no_match apply.s 3333
   $ for flag in +skip=promote +growth=0 +limit=0 -fno-vpt; do
   $   compile_with_plugin +profile=run.prof $flag -S $src -o disabled.s
   $   get_function_assembly apply disabled.s | assert_no_match - '1111|2222'
   $ done
   $ assert_correct_with_any_profile 1 $src  */

#include <stdio.h>

typedef unsigned function (unsigned);

#ifdef __cplusplus
extern "C"
{
#endif

  unsigned
  first_target (unsigned x)
  {
    return x ^ 1111;
  }
  static unsigned
  second_target (unsigned x)
  {
    return x + 2222;
  }
  static unsigned
  third_target (unsigned x)
  {
    return x * 3333;
  }

  __attribute__ ((noipa)) unsigned
  apply (function *f, unsigned x)
  {
    return f (x);
  }

#ifdef __cplusplus
}
#endif

int
main (int argc, char **argv)
{
  function *common_target = argc > 1 && argv[1] ? third_target : first_target;
  unsigned sum = 0;

  for (int i = 0; i < 50000; i++)
    sum = apply (i % 10 < 6   ? common_target
                 : i % 10 < 9 ? second_target
                              : third_target,
                 sum + i);
  printf ("%u\n", sum);
  return 0;
}
