/* Exact arithmetic on counts.

   A count below SP_MIN_WIDE_COUNT represents itself.  A larger value, which a
   weighted merge can produce, is a "wide" count: a handle to an
   arbitrary-precision integer that lives until the process exits.  Wide counts
   can only be added, compared and written; sp_profile_prepare scales a profile
   so that it has none.  */

#ifndef SP_PROFILE_COUNTS_H
#define SP_PROFILE_COUNTS_H

#include "support/error.h"

#include <jansson.h>
#include <stdint.h>

#define SP_MIN_WIDE_COUNT ((int64_t)1 << 62)

/* Add COUNT times WEIGHT to *SUM.  Fail if the result has more digits than a
   file may store.  */
bool sp_add_count (int64_t *sum, int64_t count, int64_t weight,
                   struct sp_error *error);

int64_t sp_get_max_count (int64_t a, int64_t b);

/* Return the number of bits by which COUNT must be shifted right so that it is
   not wide.  */
int sp_count_excess_bits (int64_t count);

/* Return COUNT divided by 2 to the power BITS and rounded up, so that a
   positive count stays positive.  */
int64_t sp_shift_count (int64_t count, int bits);

/* Convert the counts in OBJECT, a line of a profile, from their file form to
   integers that may be handles, and back.  A file stores a count that does not
   fit in 63 bits as a string of digits.  */
void sp_decode_counts (json_t *object);
void sp_encode_counts (json_t *object);

#endif
