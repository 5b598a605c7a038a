/* Options that change the semantics of a program stay in effect in functions
   for which the plugin sets other options.

   $ flags='-fno-strict-aliasing -fwrapv'
   $ compile_baseline $src -o strict; compile_baseline $flags $src -o relaxed
   $ assert_equal "$(./strict)" '1 1'
   $ assert_equal "$(./relaxed)" '0 0'
   $ assert_correct_with_any_profile 2 $flags $src
   $ compile_with_plugin +profile=any.prof $flags -fopt-info-all=info -c $src
   $ assert_match info 'enabled for '{store_type_punned,compare_incremented}
   $ compile_with_plugin +profile=any.prof $flags -flto $src -o linked
   $ assert_equal "$(./linked)" '0 0'  */

#include "tally.h"

/* Makes the plugin set options for the enclosing function.  */
#define RUN_HOT_LOOP()                                                        \
  for (unsigned i = 0, n = tally % 64; i < n; i++)                            \
  values[i] += i

unsigned values[64];

__attribute__ ((noipa)) static int
store_type_punned (int *integer, float *floating)
{
  RUN_HOT_LOOP ();
  *integer = 1;
  *floating = 0;
  return *integer;
}

__attribute__ ((noipa)) static int
compare_incremented (int x)
{
  RUN_HOT_LOOP ();
  return x + 1 > x;
}

int
main (void)
{
  int storage, a = 0, b = 0;

  for (int i = 0; i < 10000; i++)
    {
      mark (i);
      a = store_type_punned (&storage, (float *)&storage);
      b = compare_incremented (__INT_MAX__);
    }
  printf ("%d %d\n", a, b);
  return 0;
}
