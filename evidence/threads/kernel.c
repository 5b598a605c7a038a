/* The instrumented code of `make threads': a loop around a small function.
   The unit has no sign of threads, unless it is compiled with -pthread.  */

#include "kernel.h"

/* NOLINTNEXTLINE(clang-diagnostic-unknown-attributes): only GCC builds it. */
__attribute__ ((noipa)) unsigned
compute_step (unsigned value, unsigned index)
{
  if (index % 4 == 0)
    return value * 3 + 1;
  if (index & 2)
    {
      /* This prevents if-conversion.  */
      __asm__ ("");
      return value ^ index;
    }
  return value + 7;
}

unsigned
run_batch (unsigned value)
{
  for (unsigned i = 0; i < CALLS_PER_BATCH; i++)
    value = compute_step (value, i);
  return value;
}
