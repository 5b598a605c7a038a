/* A profile distinguishes an unpredictable branch from a predictable one with
   the same counts, and only the former is if-converted.  An arm that is not
   taken accesses no program memory, so it may have a null pointer.

   Variants: c | c++ | -fPIC

   $ compile_with_plugin +instrument $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented >instrumented.out
   $ compile_with_plugin +profile=run.prof -fopt-info-all=info $src \
       -o optimized
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out
   $ random=$(get_marked_line Random)
   $ periodic=$(get_marked_line Periodic)
   $ sorted=$(get_marked_line Sorted)
   $ assert_match info ":$random:.*unpredictable branch if-converted" \
       ":$(get_marked_line Guarded):.*unpredictable branch if-converted" \
       ":$(get_marked_line Floating):.*unpredictable branch if-converted"
   $ assert_no_match info ":($periodic|$sorted):.*unpredictable"

   $ compile_with_plugin +profile=run.prof -S $src -o optimized.s
   $ compile_baseline -S $src -o baseline.s
   $ compile_with_plugin +profile=run.prof +skip=branch-free -S $src \
       -o disabled.s
   $ get_function_assembly filter_random optimized.s | assert_match - cmov
   $ get_function_assembly filter_random baseline.s | assert_no_match - cmov
   $ get_function_assembly filter_random disabled.s | assert_no_match - cmov
   $ get_function_assembly filter_periodic optimized.s | assert_no_match - cmov

   `staticprof show' classifies the branches in the same way.

   $ staticprof show run.prof >report
   $ sed -n '/^Erratic/,/^$/p' report |
       assert_match - " 4[0-9.]+%.*:$random "
   $ sed -n '/with streaks/,/^$/p' report >correlated
   $ assert_match correlated ":$sorted "
   $ assert_no_match correlated ":($random|$periodic) "

   The same run gives the same statistics.  A compact profile and one of tests
   keep them, and merging with a profile that has none does not dilute them.

   $ staticprof record -o again.prof -- ./instrumented >/dev/null
   $ assert_files_equal run.prof again.prof
   $ staticprof merge --compact -o compact.prof run.prof
   $ staticprof record --tests -o tests.prof -- ./instrumented >/dev/null
   $ sed -E 's/,"value\.[a-z]+":\[[^]]*\]//g' run.prof >edges.prof
   $ staticprof merge -o merged.prof run.prof edges.prof edges.prof edges.prof
   $ for name in edges compact tests merged; do
   $   compile_with_plugin +profile=$name.prof -fopt-info-all=$name.info -S $src
   $   assert_no_match $name.info ":($periodic|$sorted):.*unpredictable"
   $ done
   $ assert_no_match edges.info 'unpredictable branch'
   $ for name in compact tests merged; do
   $   assert_match $name.info ":$random:.*unpredictable branch if-converted"
   $ done

   $ assert_correct_with_any_profile 6 $src  */

#include <stdio.h>

#ifdef __cplusplus
#define KERNEL extern "C" __attribute__ ((noipa))
#else
#define KERNEL __attribute__ ((noipa))
#endif

enum
{
  N = 200000
};

static int random_values[N], periodic_values[N], sorted_values[N], output[N],
    *pointers[N];
double floats[N];

KERNEL long
filter_random (const int *source, int *dest)
{
  int *next = dest;

  for (int i = 0; i < N; i++)
    if (source[i] < N / 2) /* Random.  */
      *next++ = source[i];
  return next - dest;
}

KERNEL long
filter_periodic (const int *source, int *dest)
{
  int *next = dest;

  for (int i = 0; i < N; i++)
    if (source[i] < 3) /* Periodic.  */
      *next++ = source[i];
  return next - dest;
}

KERNEL long
filter_sorted (const int *source, int *dest)
{
  int *next = dest;

  for (int i = 0; i < N; i++)
    if (source[i] > N / 2) /* Sorted.  */
      *next++ = source[i];
  return next - dest;
}

KERNEL long
sum_nonnull (int **source)
{
  long sum = 0;

  for (int i = 0; i < N; i++)
    if (source[i]) /* Guarded.  */
      sum += ++*source[i];
  return sum;
}

KERNEL double
sum_signed_terms (const int *source)
{
  double sum = 0;

  for (int i = 0; i < N; i++)
    {
      double term = i * 0.25;

      if (source[i] & 1) /* Floating.  */
        floats[i] = term = -term;
      sum += term + floats[i / 2];
    }
  return sum;
}

int
main (void)
{
  unsigned long long state = 1;

  for (int i = 0; i < N; i++)
    {
      state = state * 6364136223846793005U + 1;
      random_values[i] = (int)((state >> 33) % N);
      periodic_values[i] = i % 6;
      sorted_values[i] = i;
      pointers[i] = random_values[i] & 64 ? &output[i] : NULL;
    }
  printf ("%ld\n", filter_random (random_values, output));
  printf ("%ld\n", sum_nonnull (pointers));
  printf ("%a\n", sum_signed_terms (random_values));
  printf ("%ld\n", filter_periodic (periodic_values, output));
  printf ("%ld\n", filter_sorted (sorted_values, output));
  return 0;
}
