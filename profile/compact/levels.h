/* The logarithmic scale of rounded counts and ratios.  Level N stands for the
   square root of 2 to the power N.  */

#ifndef SP_PROFILE_COMPACT_LEVELS_H
#define SP_PROFILE_COMPACT_LEVELS_H

#include <stdint.h>

/* The distance between the levels that a value is rounded to.  Both are odd,
   so no rounding boundary is a ratio of integers, which many programs would
   hit exactly.  */
enum sp_precision
{
  SP_PRECISION_FINE = 1,  /* The error is at most a factor of 1.19.  */
  SP_PRECISION_COARSE = 3 /* At most a factor of 1.69.  */
};

/* Return the level of PRECISION that is nearest to the positive VALUE.  */
int sp_round_to_level (double value, enum sp_precision precision);

double sp_get_level_value (int level);

/* Return the count nearest to VALUE that is not wide, and is positive if VALUE
   is.  */
int64_t sp_round_to_count (double value);

/* Return 0 if COUNT is 0, and otherwise 1 plus its level; and convert that
   NUMBER back to a count.  */
int sp_encode_rounded_count (int64_t count, enum sp_precision precision);
int64_t sp_decode_rounded_count (int number);

/* Return true if neither of A and B exceeds the other times FACTOR.  */
static inline bool
sp_within_factor_p (double a, double b, double factor)
{
  return a <= b * factor && b <= a * factor;
}

#endif
