/* An unpredictable branch is left to GCC where conditional moves would be
   slower: if it guards a store and its condition has a long latency, and if it
   computes a floating-point maximum.

   $ compile_with_plugin +instrument $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented >instrumented.out
   $ compile_with_plugin +profile=run.prof -fopt-info-all=info $src \
       -o optimized
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out
   $ assert_match info ":$(get_marked_line Short):.*branch if-converted" \
       ":$(get_marked_line Long):.*not if-converted.*store address" \
       'condition latency [0-9]+ exceeds the limit of 24$'
   $ [ "$($CC -dumpversion | cut -d. -f1)" -lt 16 ] ||
       assert_match info ":$(get_marked_line Reduction):.*not if-converted.*store address"

   $ compile_with_plugin +profile=run.prof -S $src -o optimized.s
   $ get_function_assembly get_maximum optimized.s >maximum.s
   $ assert_match maximum.s maxss
   $ assert_no_match maximum.s '^\s(j|cmov)'  */

#include <stdio.h>

#define KERNEL __attribute__ ((noipa))

enum
{
  N = 100000
};

static float random_values[N], output[N];

KERNEL void
store_after_comparison (const float *source, float *dest, float limit)
{
  for (int i = 0; i < N; i++)
    if (source[i] < limit) /* Short latency.  */
      dest[i] = limit;
}

KERNEL void
store_after_division (const float *source, float *dest, float limit,
                      float scale)
{
  for (int i = 0; i < N; i++)
    if ((source[i] * scale + scale) / scale - 1 < limit) /* Long latency.  */
      dest[i] = limit;
}

KERNEL void
store_after_reduction (const float *source, float *dest, int length)
{
  for (int i = 0; i + length <= N; i += length)
    {
      float sum = source[i] - 511.5F;

      for (int j = 1; j < length; j++)
        sum += source[i + j] - 511.5F;
      if (sum < 0) /* Reduction.  */
        dest[i] = sum;
    }
}

KERNEL float
get_maximum (float a, float b)
{
  return a < b ? b : a;
}

int
main (void)
{
  unsigned long long state = 1;
  double sum = 0;

  for (int i = 0; i < N; i++)
    {
      state = state * 6364136223846793005U + 1;
      random_values[i] = (float)(state >> 54);
    }
  store_after_comparison (random_values, output, 512);
  store_after_reduction (random_values, output, 130);
  store_after_division (random_values, output, 500, 3);
  for (int i = 1; i < N; i++)
    sum += get_maximum (random_values[i - 1], random_values[i]) + output[i];
  printf ("%.0f\n", sum);
  return 0;
}
