/* The interface between the harness of `make threads' and its kernel.  */

#ifndef SP_EVIDENCE_THREADS_KERNEL_H
#define SP_EVIDENCE_THREADS_KERNEL_H

enum
{
  CALLS_PER_BATCH = 5000
};

/* Call a small function CALLS_PER_BATCH times, starting from VALUE.  */
unsigned run_batch (unsigned value);

/* The same, from a compilation without the plugin.  */
unsigned run_baseline_batch (unsigned value);

#endif
