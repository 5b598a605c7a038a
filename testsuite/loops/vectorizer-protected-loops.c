/* A loop that vectorization could give a secret-dependent jump keeps GCC's cost
   model, even in the copy that if-conversion makes of its nest.  Neither that
   loop nor the test before a `sqrt' keeps the other loops of the function from
   being vectorized.  A quiet comparison that may be vectorized still does.

   Variants: c | c++

   $ [ "$($CC -dumpversion)" != 11 ] || skip_test 'this GCC has no cost model for each loop'
   $ record_profile run.prof $src -lm
   $ compile_with_plugin +profile=run.prof +skip=twin -fopt-info-optimized-missed=info -c $src
   $ assert_match info ":$(get_marked_line 'Beside a select'):.*loop vectorized" \
       ":$(get_marked_line 'Beside sqrt'):.*loop vectorized" \
       'no dynamic cost model: it would add a jump'
   $ assert_no_match info ":($(get_marked_line Protected)|$(get_marked_line 'Beside isless')):.*loop vectorized"
   $ compile_baseline -fvect-cost-model=dynamic -fopt-info-optimized=dynamic -c $src
   $ assert_match dynamic ":$(get_marked_line Protected):.*loop vectorized"  */

#include <math.h>

#define KERNEL __attribute__ ((noipa))

enum
{
  N = 1000
};

KERNEL int
find_last_marked (int *to, int *copy, const int *from, int n, int n_rounds)
{
  int last = 0;

  for (int i = 0; i < n; i++) /* Beside a select.  */
    to[i] += from[i];
  if (n > 0)
    for (int round = 0; round < n_rounds; round++)
      for (int i = 0; i < n; i++) /* Protected.  */
        {
          int value = from[i];

          copy[i] = value + round;
          last = value & 4 ? value : last;
        }
  return last;
}

KERNEL float
scale_by_root (float *to, const float *from, int n)
{
  float root = sqrtf (from[0]);

  for (int i = 0; i < n; i++) /* Beside sqrt.  */
    to[i] = from[i] * root;
  return root;
}

KERNEL void
compare_quietly (int *to, const float *from, int n)
{
  for (int i = 0; i < n; i++) /* Beside isless.  */
    to[i] = isless (from[i], 1.0F);
}

int
main (void)
{
  static int integers[3][N];
  static float floats[2][N];

  for (int i = 0; i < 2000; i++)
    {
      find_last_marked (integers[0], integers[1], integers[2], N, 1 + i % 2);
      scale_by_root (floats[0], floats[1], N);
      compare_quietly (integers[0], floats[1], N);
    }
  return 0;
}
