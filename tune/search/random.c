/* A counter-based generator: each value is the hash of an incremented
   state.  */

#include "tune/search/random.h"

#include "support/hash.h"

int
sp_random_below (uint64_t *state, int limit)
{
  return (int)(sp_hash_combine (0, ++*state) % limit);
}

/* The sum of twelve uniform values has a variance of 1.  */
double
sp_random_normal (uint64_t *state)
{
  const int n = 12, resolution = 1 << 20;
  double sum = 0;

  for (int i = 0; i < n; i++)
    sum += (double)sp_random_below (state, resolution) / resolution;
  return sum - n / 2.0;
}
