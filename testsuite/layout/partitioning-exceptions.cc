/* An exception propagates through the cold section of a function.  A rare
   block with a landing pad stays in the section of that pad, at the end of the
   function.

   Variants: c++ | -fPIC | -fnon-call-exceptions

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=info $src \
       -o optimized
   $ assert_match info 'with_cleanup.* split: [1-9][0-9]+ bytes to its end' \
       'without_cleanup.* split: .* [1-9][0-9]+ to its cold section'
   $ compile_baseline $src -o baseline
   $ ./baseline rare-path >expected.out
   $ assert_match expected.out 'caught 2, cleaned 1'
   $ ./optimized rare-path | assert_files_equal expected.out -
   $ assert_correct_with_any_profile 3 $src  */

#include <stdio.h>

static volatile int values[8];
static int cleaned;

struct guard
{
  ~guard () { cleaned++; }
};

__attribute__ ((noipa)) void
throw_if_negative (int x)
{
  if (x < 0)
    throw x;
}

__attribute__ ((always_inline)) static inline void
run_rare_path (int x)
{
  values[0] = x / 7 + values[1] / 11 + values[2] / 13 + values[3] / 17;
  values[4] = x / 19 + values[5] / 23 + values[6] / 29 + values[7] / 31;
  throw_if_negative (x);
}

__attribute__ ((noipa)) int
step_with_cleanup (int x)
{
  if (x == -1)
    {
      guard g;
      run_rare_path (x);
    }
  return values[x & 7] + x;
}

__attribute__ ((noipa)) int
step_without_cleanup (int x)
{
  if (x == -2)
    run_rare_path (x);
  return values[x & 7] + x;
}

int
main (int argc, char **)
{
  unsigned sum = 0, caught = 0;

  for (int i = 2 - 2 * argc; i < 100000; i++)
    try
      {
        sum += step_with_cleanup (i);
        sum += step_without_cleanup (i);
      }
    catch (int)
      {
        caught++;
      }
  printf ("%u, caught %u, cleaned %d\n", sum, caught, cleaned);
}
