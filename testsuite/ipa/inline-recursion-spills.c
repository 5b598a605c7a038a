/* A measured call in a cycle is inlined, unless its callee would add many
   spill slots to the frame of another cycle.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized-missed=info -S $src
   $ assert_match info 'combine_many not inlined: .* register pressure'
   $ assert_match info 'inlined combine_few into evaluate'  */

#include <stdio.h>

#define REPEAT4(m, i) m (i##0) m (i##1) m (i##2) m (i##3)
#define REPEAT20(m)                                                           \
  REPEAT4 (m, 1) REPEAT4 (m, 2) REPEAT4 (m, 3) REPEAT4 (m, 4) REPEAT4 (m, 5)
#define LOAD(i) long value##i = values[i];
#define MIX(i) result = result >> 1 ^ value##i;
#define NOTE(i) record_value (values[i] + depth);

long values[64];
long evaluate (int depth);

__attribute__ ((noipa)) void
record_value (long value)
{
  values[value & 63] += value & 255;
}

long
combine_many (int depth)
{
  REPEAT20 (LOAD)
  long result = evaluate (depth - 1);
  REPEAT20 (MIX)
  return result;
}

long
combine_few (int depth)
{
  REPEAT4 (NOTE, 1)
  REPEAT4 (NOTE, 2)
  return evaluate (depth - 1) >> 1;
}

long
evaluate (int depth)
{
  if (depth == 0)
    return 1;
  REPEAT20 (NOTE)
  REPEAT4 (NOTE, 0)
  REPEAT4 (NOTE, 1)
  REPEAT4 (NOTE, 2)
  if (depth % 3 == 0)
    return combine_many (depth) ^ 1;
  return combine_few (depth) ^ 2;
}

int
main (void)
{
  long checksum = 0;

  for (int i = 0; i < 10000; i++)
    checksum ^= evaluate (9 + i % 3);
  printf ("%ld\n", checksum);
  return 0;
}
