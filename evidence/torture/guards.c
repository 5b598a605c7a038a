/* The inputs of the programs of guards.grammar.  */

#include "guards.h"

u8 guard[MAX_TRIPS];
u32 words[MAX_TRIPS + 1];

void
fill_inputs (const struct call *call)
{
  u64 state = call->k;

  for (int i = 0; i < MAX_TRIPS; i++)
    {
      state = state * 6364136223846793005U + 1442695040888963407U;
      guard[i] = call->k & 7 ? state >> 63 : 0;
      words[i] = state >> 28;
    }
}

void
poison_stack (void)
{
  volatile u64 frame[128];

  for (unsigned i = 0; i < sizeof frame / sizeof *frame; i++)
    frame[i] = 0xfefefefefefefefe;
}
