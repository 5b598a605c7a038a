/* Conversion between values and levels.  It uses no logarithm, only operations
   that IEEE 754 rounds correctly, so a file has the same counts on every
   host.  */

#include "profile/compact/levels.h"

#include "profile/counts.h"
#include "support/memory.h"

#include <math.h>

enum
{
  MAX_LEVEL = 128 /* Above the ratio of any two counts.  */
};

int
sp_round_to_level (double value, enum sp_precision precision)
{
  double ratio = value < 1 ? 1 / value : value, square = ratio * ratio;
  int step = (int)precision, half_levels = ilogb (square * square);
  int level = (half_levels + step) / (2 * step) * step;

  return value < 1 ? -level : level;
}

double
sp_get_level_value (int level)
{
  return sqrt (ldexp (1, SP_CLAMP (level, -MAX_LEVEL, MAX_LEVEL)));
}

int64_t
sp_round_to_count (double value)
{
  return value > 0
             ? (int64_t)SP_CLAMP (value + 0.5, 1, SP_MIN_WIDE_COUNT / 2.0)
             : 0;
}

int
sp_encode_rounded_count (int64_t count, enum sp_precision precision)
{
  return count > 0 ? 1 + sp_round_to_level ((double)count, precision) : 0;
}

int64_t
sp_decode_rounded_count (int number)
{
  return number > 0 ? sp_round_to_count (sp_get_level_value (number - 1)) : 0;
}
