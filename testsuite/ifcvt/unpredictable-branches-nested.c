/* An unpredictable branch is if-converted together with the branches nested in
   it.  Memory that an inner branch guards is accessed only if both conditions
   hold, and a speculated comparison raises no floating-point exception.

   Variants: c | c++ -g -fcompare-debug

   $ compile_with_plugin +instrument $src -o instrumented -lm
   $ staticprof record -o run.prof -- ./instrumented >instrumented.out
   $ compile_with_plugin +profile=run.prof -fopt-info-all=info $src -lm \
       -o optimized
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out
   $ assert_match optimized.out '^invalid: 0$'
   $ assert_match info \
       ":$(get_marked_line Conjunction):.*branch if-converted" \
       ":$(get_marked_line Else-if):.*branch if-converted" \
       ":$(get_marked_line Floating):.*branch if-converted"

   Only the loop's own jump remains.

   $ compile_with_plugin +profile=run.prof -S $src -o optimized.s
   $ for name in sum_odd_pointees classify_values; do
   $   get_function_assembly $name optimized.s | assert_match_count 1 - '^\sj'
   $ done  */

#include <fenv.h>
#include <math.h>
#include <stdio.h>

#ifdef __cplusplus
#define KERNEL extern "C" __attribute__ ((noipa))
#else
#define KERNEL __attribute__ ((noipa))
#endif

enum
{
  N = 100000
};

static int random_values[N], *pointers[N];
static double floats[N];

KERNEL long
sum_odd_pointees (int **input)
{
  long sum = 0;

  for (int i = 0; i < N; i++)
    if (input[i] && (*input[i] & 1)) /* Conjunction.  */
      sum += ++*input[i];
  return sum;
}

KERNEL long
classify_values (const int *input, int *low_count, int *high_count)
{
  long sum = 0;

  for (int i = 0; i < N; i++)
    if (input[i] & 4) /* Else-if.  */
      ++*low_count;
    else if (input[i] & 8)
      ++*high_count;
    else
      sum ^= i;
  return sum;
}

KERNEL long
compare_floats (const int *input, const double *values, int *found)
{
  for (int i = 0; i < N; i++)
    {
      double value = values[i];

      if (input[i] & 16) /* Floating.  */
        if (value < 0.5)
          *found += i;
    }
  return *found;
}

int
main (void)
{
  unsigned long long state = 1;
  int low_count = 0, high_count = 0, found = 0;

  for (int i = 0; i < N; i++)
    {
      state = state * 6364136223846793005U + 1;
      random_values[i] = (int)(state >> 44);
      pointers[i] = random_values[i] & 64 ? &random_values[i] : NULL;
      floats[i] = random_values[i] & 16 ? i % 1000 : NAN;
    }
  feclearexcept (FE_INVALID);
  printf ("%ld\n", compare_floats (random_values, floats, &found));
  printf ("invalid: %d\n", fetestexcept (FE_INVALID));
  printf ("%ld\n", classify_values (random_values, &low_count, &high_count));
  printf ("%d %d %ld\n", low_count, high_count, sum_odd_pointees (pointers));
  return 0;
}
