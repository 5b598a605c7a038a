/* A small deterministic pseudorandom number generator.  Any value of *STATE is
   a valid seed.  */

#ifndef SP_TUNE_SEARCH_RANDOM_H
#define SP_TUNE_SEARCH_RANDOM_H

#include <stdint.h>

/* Return a uniform integer from 0 to LIMIT - 1, and advance *STATE.  */
int sp_random_below (uint64_t *state, int limit);

/* Return an approximately standard normal value, and advance *STATE.  */
double sp_random_normal (uint64_t *state);

#endif
