/* Outlined OpenMP regions are correct with any profile, and no thread's
   counts are lost.

   Variants: -fopenmp | c++ -fopenmp

   $ export OMP_NUM_THREADS=3 OMP_WAIT_POLICY=passive
   $ assert_correct_with_any_profile 2 $src
   $ assert_match expected.out '^30000 5000 49995000$'
   $ list_edges any.prof | assert_match - '_omp_fn.* [tf] 30000 ' '_omp_fn.* [tf] 180000 '  */

#include <stdio.h>

static __attribute__ ((noipa)) int
get_one (void)
{
  return 1;
}

int
main (void)
{
  static int values[10000];
  int multiple_count = 0, odd_count = 0, sum = 0;

#pragma omp parallel for reduction(+ : multiple_count) schedule(dynamic, 1000)
  for (int i = 0; i < 210000; i++)
    if (i % 7 == 0)
      multiple_count += get_one ();

#pragma omp parallel
#pragma omp single
  for (int i = 0; i < 10000; i += 100)
#pragma omp task
    for (int j = i; j < i + 100; j++)
      {
        values[j] = j;
        if (j % 2)
          {
#pragma omp atomic
            odd_count++;
          }
      }

#pragma omp simd reduction(+ : sum)
  for (int i = 0; i < 10000; i++)
    sum += values[i];
  printf ("%d %d %d\n", multiple_count, odd_count, sum);
  return 0;
}
