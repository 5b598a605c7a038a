/* Tagging changes a guess only slightly, decoding is accurate to half a level,
   and both commute with taking the complement.  Few other values have a valid
   tag.

   $ run_unit_test tagged_probability_round_trip
   $ run_unit_test tagged_probability_is_sparse  */

#include "testsuite/lib/unit.h"

#include "optimize/ifcvt/tagged-probability.h"

#include <math.h>
#include <stdlib.h>

static double
get_log_odds (double probability)
{
  return log2 (probability / (1 - probability));
}

UNIT_TEST (tagged_probability_round_trip, 100000)
{
  int one = 1 << (20 + random_below (10));
  int guess = SP_TAG_MODULUS + random_below (one - 2 * SP_TAG_MODULUS + 1);
  double probability = 1 / (1 + exp2 ((random_below (30001) - 15000) / 1e3));
  int value = sp_encode_probability (guess, probability);
  double decoded, complement;

  CHECK (abs (value - guess) <= SP_TAG_MODULUS / 2);
  CHECK (sp_decode_probability (value, &decoded));
  CHECK (fabs (get_log_odds (decoded) - get_log_odds (probability)) < 0.2501);
  CHECK (sp_decode_probability (one - value, &complement));
  CHECK (fabs (decoded + complement - 1) < 1e-12);
  CHECK (sp_encode_probability (value, decoded) == value);

  /* A bound on the misprediction rate leaves the probability intact.  */
  double miss_rate = random_below (501) / 1e3;
  int bounded = sp_encode_miss_rate (value, miss_rate);
  double bound = sp_decode_miss_rate (bounded);

  CHECK (sp_decode_probability (bounded, &complement)
         && complement == decoded);
  CHECK (sp_decode_miss_rate (one - bounded) == bound);
  CHECK (bound == 0 ? miss_rate > 0.03 || fabs (decoded - 0.5) > 0.47
                    : miss_rate <= bound);

  CHECK (sp_decode_probability (
      sp_encode_probability (guess, random_below (2)), &decoded));
  CHECK (decoded > 0 && decoded < 1);

  value = sp_encode_miss_rate (sp_encode_unpredictable (guess), miss_rate);
  CHECK (sp_tagged_unpredictable_p (value)
         && sp_tagged_unpredictable_p (one - value));
  CHECK (sp_decode_probability (value, &decoded) && decoded == 0.5);
  mark_case_relevant ();
}

UNIT_TEST (tagged_probability_is_sparse, 1)
{
  int n_valid = 0;
  double probability;

  for (int value = 0; value < SP_TAG_MODULUS; value++)
    n_valid += sp_decode_probability (value, &probability);
  CHECK (n_valid < SP_TAG_MODULUS / 32);
  CHECK (!sp_decode_probability (1 << 19, &probability));
  mark_case_relevant ();
}
