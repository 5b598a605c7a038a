/* Floating-point arithmetic in the arm of an if-converted branch raises no
   exception unless that arm is taken, even if its operands are constants.  A
   sum that is not taken preserves a signaling NaN, and the sign of a zero when
   rounding downward.

   Variants: c | -fno-tree-vectorize -frounding-math | -fsignaling-nans

   $ record_profile run.prof $src -lm
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=info $src \
       -o optimized -lm
   $ ./optimized
   $ for mark in Conversion Product Nested Sum Increment; do
   $   assert_match info ":$(get_marked_line $mark):.*branch if-converted"
   $ done  */

#include <fenv.h>
#include <math.h>
#include <string.h>

#define KERNEL __attribute__ ((noipa)) static

enum
{
  N = 100000
};

/* An element is a small integer if IS_VALID, and otherwise a number with which
   the arithmetic would raise an exception.  */
static double samples[N], zeros[N];
static long integers[N];
static char is_valid[N], is_overflow[N];
static int results[N];

KERNEL void
truncate_numbers (const double *source, int *dest)
{
  for (int i = 0; i < N; i++)
    if (is_valid[i]) /* Conversion.  */
      dest[i] = (int)(source[i] * 3 + 0.5 - 0.5);
}

KERNEL double
sum_products (const double *source, const long *factors)
{
  double sum = 0;

  for (int i = 0; i < N; i++)
    if (is_valid[i]) /* Product.  */
      sum += source[i] * (double)factors[i];
  return sum;
}

KERNEL int
sum_positive_indexes (const double *source)
{
  int sum = 0;

  for (int i = 0; i < N; i++)
    if (is_valid[i] && source[i] > 0.5) /* Nested.  */
      sum += i;
  return sum;
}

KERNEL double
add_valid (double sum, const double *source)
{
  for (int i = 0; i < N; i++)
    if (is_valid[i]) /* Sum.  */
      sum += source[i];
  return sum;
}

KERNEL void
increment_valid (const double *source, double *dest, double increment)
{
  for (int i = 0; i < N; i++)
    {
      double value = source[i];

      if (is_valid[i]) /* Increment.  */
        value += increment;
      dest[i] = value;
    }
}

KERNEL void
select_constants (const char *overflows, double *dest)
{
  static const double huge = 1e300;

  for (int i = 0; i < N; i++)
    {
      double value = samples[i];

      if (is_valid[i])
        value = overflows[i] ? huge * huge : 2;
      dest[i] = value;
    }
}

/* Whether increment_valid copies VALUE bit for bit if its arm is not taken.  */
static int
preserves_value_p (double value)
{
  static double source[N], dest[N];

  for (int i = 0; i < N; i++)
    source[i] = is_valid[i] ? 1 : value;
  increment_valid (source, dest, 1);
  for (int i = 0; i < N; i++)
    if (!is_valid[i]
        && memcmp ((const char *)&source[i], (const char *)&dest[i],
                   sizeof value)
               != 0)
      return 0;
  return 1;
}

int
main (void)
{
  static const double invalid_samples[] = { NAN, INFINITY, 1e308, 0.1 };
  unsigned long long state = 1;
  long expected_sum = 0;

  for (int i = 0; i < N; i++)
    {
      state = state * 6364136223846793005U + 1;
      is_valid[i] = (char)(state >> 63);
      samples[i] = is_valid[i] ? i % 2 : invalid_samples[i % 4];
      integers[i] = is_valid[i] ? i : (1L << 60) + 1;
      zeros[i] = is_valid[i] ? -0.0 : 1;
      expected_sum += is_valid[i] * (i % 2) * i;
    }
  feclearexcept (FE_ALL_EXCEPT);
  truncate_numbers (samples, results);
  if (sum_products (samples, integers) != (double)expected_sum
      || sum_positive_indexes (samples) != expected_sum
      || !signbit (add_valid (-0.0, zeros))
      || signbit (add_valid (0.0, zeros)))
    return 1;
  select_constants (is_overflow, zeros);
  if (fetestexcept (FE_ALL_EXCEPT))
    return 2;
  if (!preserves_value_p (__builtin_nans ("")))
    return 3;
  fesetround (FE_DOWNWARD);
  return preserves_value_p (0.0) ? 0 : 4;
}
