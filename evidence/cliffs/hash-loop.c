/* The loop that sets the maximum count of a training run.  */

#include "kernel.h"

uint64_t
run_hash_loop (void)
{
  uint64_t hash = 1;

  for (long i = 0; i < hash_trips; i++)
    hash = (hash ^ hash >> 9) * 5 + i;
  return hash;
}
