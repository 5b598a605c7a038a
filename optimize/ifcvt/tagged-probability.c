/* Encoding of tagged probabilities.

   The tag is TAG_CENTER + LEVEL_SPACING * LEVEL for a signed LEVEL, so taking
   the complement of the value negates the level.  Levels quantize the log
   odds: each multiplies the odds by the square root of 2.  Level 0 stands for
   the guess itself.  A bound on the misprediction rate moves the tag towards
   TAG_CENTER by a multiple of BOUND_SPACING.  Valid tags are sparse, so a
   value that GCC has recomputed is rarely mistaken for a tagged one.  */

#include "optimize/ifcvt/tagged-probability.h"

#include <stdlib.h>

enum
{
  TAG_CENTER = SP_TAG_MODULUS / 2,
  MAX_LEVEL = 32,
  UNPREDICTABLE_LEVEL = MAX_LEVEL + 1,
  LEVEL_SPACING = 61,
  N_BOUNDS = 3,
  BOUND_SPACING = 15
};

/* The bounds on the misprediction rate, indexed by their number.  Number 0
   stands for no bound.  */
static const double miss_rate_bounds[N_BOUNDS + 1] = { 0, 0.03, 0.1, 0.25 };

/* The ratio of the odds of consecutive levels.  */
static const double odds_ratio = 1.4142135623730951;

/* The odds of level 1, which is half a step from even.  */
static const double first_level_odds = 1.189207115002721;

/* Return the value nearest to GUESS that has the tag for LEVEL.  */
static int
encode_level (int guess, int level)
{
  int tag = TAG_CENTER + LEVEL_SPACING * level;

  return (guess - tag + TAG_CENTER) / SP_TAG_MODULUS * SP_TAG_MODULUS + tag;
}

int
sp_encode_probability (int guess, double probability)
{
  double larger = probability < 0.5 ? 1 - probability : probability;
  double max_odds = odds_ratio;
  int level = 1;

  for (; level < MAX_LEVEL && larger > max_odds * (1 - larger); level++)
    max_odds *= odds_ratio;
  return encode_level (guess, probability < 0.5 ? -level : level);
}

int
sp_encode_guess (int guess)
{
  return encode_level (guess, 0);
}

int
sp_encode_unpredictable (int guess)
{
  return encode_level (guess, UNPREDICTABLE_LEVEL);
}

/* The fields of a tag.  */
struct tag
{
  int sign, level; /* LEVEL is the absolute value.  */
  int bound;       /* An index of miss_rate_bounds.  */
};

/* Return the odds of the likelier edge for the positive LEVEL.  */
static double
get_level_odds (int level)
{
  double odds = first_level_odds;

  if (level == UNPREDICTABLE_LEVEL)
    return 1;
  for (; level > 1; level--)
    odds *= odds_ratio;
  return odds;
}

/* Whether the bound with number BOUND is tighter than LEVEL implies.  */
static bool
useful_bound_p (int level, int bound)
{
  return level > 0
         && miss_rate_bounds[bound] * (1 + get_level_odds (level)) < 1;
}

/* Set *TAG from VALUE, and return whether it is valid.  */
static bool
decode_tag (int value, struct tag *tag)
{
  int offset = value % SP_TAG_MODULUS - TAG_CENTER;
  int level = (abs (offset) + LEVEL_SPACING - 1) / LEVEL_SPACING;
  int displacement = level * LEVEL_SPACING - abs (offset);

  *tag = (struct tag){ offset < 0 ? -1 : 1, level,
                       displacement / BOUND_SPACING };
  return level <= UNPREDICTABLE_LEVEL && displacement % BOUND_SPACING == 0
         && tag->bound <= N_BOUNDS
         && (tag->bound == 0 || useful_bound_p (level, tag->bound));
}

int
sp_encode_miss_rate (int value, double miss_rate)
{
  struct tag tag;

  if (decode_tag (value, &tag) && tag.bound == 0)
    for (int bound = 1; bound <= N_BOUNDS; bound++)
      if (miss_rate <= miss_rate_bounds[bound]
          && useful_bound_p (tag.level, bound))
        return value - tag.sign * bound * BOUND_SPACING;
  return value;
}

double
sp_decode_miss_rate (int value)
{
  struct tag tag;

  return decode_tag (value, &tag) ? miss_rate_bounds[tag.bound] : 0;
}

bool
sp_tagged_unpredictable_p (int value)
{
  struct tag tag;

  return decode_tag (value, &tag) && tag.level == UNPREDICTABLE_LEVEL;
}

bool
sp_decode_probability (int value, double *probability)
{
  struct tag tag;

  if (!decode_tag (value, &tag))
    return false;
  if (tag.level > 0)
    {
      double odds = get_level_odds (tag.level);

      *probability = (tag.sign < 0 ? 1 : odds) / (1 + odds);
    }
  return true;
}
