/* The dispatcher of a target clone tests the trip count of a long loop, unless
   a path without the loop could pass a secret as its bound.

   $ [ "$(uname -m)" = x86_64 ] || skip_test 'target clones require x86-64'
   $ [ "$($CC -dumpversion)" != 11 ] ||
       skip_test 'this GCC does not vectorize at -O2'
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -S $src -o optimized.s
   $ assert_match optimized.s '^scale_'{by_count,by_range,or_return,rows}'\.avx2'
   $ for name in scale_by_count scale_by_range; do
   $   get_function_assembly $name optimized.s |
         assert_match - 'cmp[lq]\s+\$(31|32|12[0-9]),'
   $ done
   $ for name in scale_or_return scale_rows; do
   $   get_function_assembly $name optimized.s | assert_no_match - '%[er]si'
   $ done
   $ compile_baseline optimized.s -o optimized
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out  */

#include <stdio.h>

enum
{
  LENGTH = 512
};

unsigned values[LENGTH];

__attribute__ ((noinline)) void
scale_by_count (unsigned *data, int count)
{
  for (int i = 0; i < count; i++)
    data[i] *= data[i] + 3;
}

__attribute__ ((noinline)) void
scale_by_range (unsigned *begin, const unsigned *end)
{
  for (; begin != end; begin++)
    *begin = *begin * *begin + 5;
}

__attribute__ ((noinline)) unsigned
scale_or_return (unsigned *data, unsigned count_or_secret)
{
  if (!data)
    return count_or_secret;
  for (unsigned i = 0; i < count_or_secret; i++)
    data[i] = data[i] * data[i] + i;
  return 0;
}

__attribute__ ((noinline)) void
scale_rows (unsigned *data, int width, int height)
{
  for (int row = 0; row < height; row++)
    for (int i = 0; i < width; i++)
      data[i] = data[i] * data[i] + row;
}

int
main (void)
{
  for (int count = 0; count <= LENGTH; count++)
    {
      scale_or_return (values, count);
      scale_rows (values, count, 1 + count % 2);
      scale_by_count (values, count);
      scale_by_range (values, values + count);
      printf ("%u\n", values[count / 2]);
    }
  return 0;
}
