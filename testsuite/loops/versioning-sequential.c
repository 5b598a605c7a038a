/* A loop is versioned for a value that an earlier loop defines, although that
   loop has been duplicated in the meantime.  The earlier loop comes from tail
   recursion, so it has no loop-closed PHI at its exit.

   $ compile_with_plugin +instrument $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented >instrumented.out
   $ compile_with_plugin +profile=run.prof +growth=300 -fopt-info-optimized=info $src -o optimized
   $ assert_match info 'loop specialized for .* = 3' 'loop specialized for count = 2'
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out  */

#include <stdio.h>

static unsigned data[64];
unsigned divisor = 3;

static unsigned
mix_data (unsigned x, unsigned count)
{
  for (unsigned i = 0; i < count; i++)
    x = x * 33 + data[i];
  return x;
}

static unsigned
reduce_count (unsigned x, unsigned count)
{
  x += x % divisor;
  return count > 3 ? reduce_count (x, count - 3) : mix_data (x, count);
}

int
main (void)
{
  unsigned (*volatile entry_point) (unsigned, unsigned) = reduce_count;
  unsigned x = 0;

  for (int i = 0; i < 64; i++)
    data[i] = i + 1;
  for (int i = 0; i < 200000; i++)
    x = entry_point (x + i, 5 + i % 32 * 3);
  printf ("%u\n", x);
  return 0;
}
