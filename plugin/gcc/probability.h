/* Conversion between profile_probability and numbers.  */

#ifndef SP_PLUGIN_GCC_PROBABILITY_H
#define SP_PLUGIN_GCC_PROBABILITY_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "support/memory.h"
}

/* Return the fixed-point value of PROBABILITY.  That is private, except in the
   encoding for REG_BR_PROB notes, where three bits of quality follow it.  */
inline int
get_raw_probability (profile_probability probability)
{
  return probability.to_reg_br_prob_note () / 8;
}

/* Return the fixed-point value of a probability of 1.  */
inline int
get_max_raw_probability ()
{
  return get_raw_probability (profile_probability::always ());
}

inline double
to_double (profile_probability probability)
{
  return (double)get_raw_probability (probability)
         / get_max_raw_probability ();
}

/* Return PROBABILITY, clamped to exclude 0 and 1, with QUALITY.  */
inline profile_probability
from_double (double probability, profile_quality quality)
{
  int value = (int)(probability * get_max_raw_probability () + 0.5);
  return profile_probability (
      SP_CLAMP (value, 1, get_max_raw_probability () - 1), quality);
}

#endif
