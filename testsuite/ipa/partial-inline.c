/* Partial inlining follows the measured profile: a function that usually
   returns early is split and its test inlined, and one that usually runs its
   body is not split.  GCC's guesses give the opposite result.

   Variants: c | c++

   $ compile_baseline -S $src -o baseline.s
   $ assert_match baseline.s 'update_often.*\.part'
   $ assert_no_match baseline.s 'update_rarely.*\.part'
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-inline=info -S $src \
       -o optimized.s
   $ assert_match info 'inlined .*update_rarely.* into .*main.*: growth [0-9] '
   $ assert_no_match optimized.s 'update_often.*\.part'
   $ assert_correct_with_any_profile 1 $src  */

#include <stdio.h>

static volatile unsigned sink, ready = 1;

#define REPEAT_4(x) x x x x

void
update_rarely (unsigned x)
{
  if (x % 64 != 63 || ready != 1)
    {
      REPEAT_4 (REPEAT_4 (REPEAT_4 (sink += x;)))
    }
}

void
update_often (unsigned x)
{
  if (x % 64 != 63)
    {
      REPEAT_4 (REPEAT_4 (REPEAT_4 (sink ^= x;)))
    }
}

int
main (void)
{
  for (unsigned i = 0; i < 50000; i++)
    {
      update_rarely (i % 100 ? sink | 63 : i);
      update_often (i % 100 ? sink & 62 : i);
    }
  printf ("%u\n", sink);
  return 0;
}
