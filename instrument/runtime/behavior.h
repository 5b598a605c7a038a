/* SPDX-License-Identifier: 0BSD

   The data structures for measuring behavior over time under
   instrument=context: counter snapshots, from which the reader derives
   phases.  Instrumented code, the runtime and the decoder share them.  */

#ifndef SP_INSTRUMENT_RUNTIME_BEHAVIOR_H
#define SP_INSTRUMENT_RUNTIME_BEHAVIOR_H

/* The snapshots of a function's counters, summed over its contexts and taken
   every PERIOD ticks of its clock.  When the log is full, every other snapshot
   is dropped and PERIOD doubles.

   The log is stored in the context table, as the counters of a second entry
   for SP_UNKNOWN_CONTEXT.  The two entries differ in N_COUNTERS.  */
struct sp_snapshot_log
{
  unsigned long long period;
  unsigned long long elapsed; /* Ticks since the last snapshot.  */
  unsigned long long n_snapshots;
  long long snapshots[];
};

#define SP_SNAPSHOT_LOG_CAPACITY 16

/* The size in counters of the log of a function that has N_COUNTERS.  */
#define SP_SNAPSHOT_LOG_LENGTH(n_counters)                                    \
  (sizeof (struct sp_snapshot_log) / 8                                        \
   + SP_SNAPSHOT_LOG_CAPACITY * (unsigned long)(n_counters))

/* The logical clock of one function in one thread.  A tick is a call or a
   loop iteration.  It decrements REMAINING, and calls the runtime if the
   result is negative.  */
struct sp_clock
{
  long long remaining;
  long long quantum; /* The length in ticks of the current countdown.  */
  long long total;   /* The sum of the expired quanta.  */

  /* The size, in site caches, of the nodes of the function's overflow
     contexts.  See contexts.c.  */
  long long overflow_node_size;
};

/* The maximum quantum.  It is prime so that it does not synchronize with the
   period of a loop.  */
#define SP_MAX_CLOCK_QUANTUM 2039

/* The argument block of the slow path; entry-points.h describes the call.
   CLOCK is the thread's own copy.  */
struct sp_reload_clock_args
{
  struct sp_clock *clock;
  unsigned long long function_id, n_counters, takes_snapshots;
  long thread_offset;
};

#endif
