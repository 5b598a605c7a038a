/* SPDX-License-Identifier: 0BSD

   Periodic snapshots of a function's counters, from which the reader derives
   its phases.  Part of behavior.c.  */

#ifndef SP_INSTRUMENT_RUNTIME_SNAPSHOTS_H
#define SP_INSTRUMENT_RUNTIME_SNAPSHOTS_H

#include "behavior.h"
#include "context-map.h"

enum
{
  /* A function gets a snapshot log after this many ticks, while the context
     table is empty.  */
  MIN_TICKS_FOR_LOG = 16,

  /* The budget of snapshots, in counters read per tick.  */
  MAX_READS_PER_TICK = 2
};

/* Append to LOG the sums of the N_COUNTERS counters at THREAD_OFFSET over the
   list of entries that starts at ENTRY_INDEX.  */
static void
take_snapshot (struct sp_snapshot_log *log, unsigned entry_index,
               unsigned long n_counters, long thread_offset)
{
  unsigned long n_snapshots = log->n_snapshots % SP_SNAPSHOT_LOG_CAPACITY;
  long long *snapshots = log->snapshots,
            *sums = snapshots + n_snapshots * n_counters;

  for (unsigned long i = 0; i < n_counters; i++)
    sums[i] = 0;

  /* A corrupt list may be cyclic.  */
  for (int remaining = SP_CONTEXT_MAP_ENTRIES; entry_index && remaining--;
       entry_index = entries[entry_index].next)
    {
      const long long *counters = add_thread_offset (
          get_entry_counters (entry_index, n_counters), thread_offset);

      if (!counters)
        break;
      for (unsigned long i = 0; i < n_counters; i++)
        sums[i] += counters[i];
    }
  if (++n_snapshots == SP_SNAPSHOT_LOG_CAPACITY)
    {
      n_snapshots /= 2;
      log->period *= 2;
      for (unsigned long kept = 0; kept < n_snapshots; kept++)
        for (unsigned long i = 0; i < n_counters; i++)
          snapshots[kept * n_counters + i]
              = snapshots[(2 * kept + 1) * n_counters + i];
    }
  log->n_snapshots = n_snapshots;
}

/* Take the snapshot that is due in LOG, for FUNCTION.  If that would exceed
   the budget of one period, clear LOG and lengthen its period instead.  */
static void
end_period (struct sp_snapshot_log *log,
            const struct sp_reload_clock_args *function)
{
  const unsigned n_counters = function->n_counters;
  unsigned head_index = find_unknown_context_entry (function->function_id,
                                                    n_counters, NO_INSERT);

  log->elapsed = 0;
  if ((unsigned long)entries[head_index].n_contexts * n_counters
      <= MAX_READS_PER_TICK * log->period)
    take_snapshot (log, head_index, n_counters, function->thread_offset);
  else
    {
      log->elapsed = (log->n_snapshots + 1) * log->period;
      log->period = 2 * log->elapsed;
      log->n_snapshots = 0;
    }
}

/* Return the thread's log of FUNCTION, or null.  A
   missing log is allocated if N_TICKS reaches a threshold, which doubles with
   each sixteenth of the context table in use.  */
static struct sp_snapshot_log *
find_snapshot_log (const struct sp_reload_clock_args *function,
                   long long n_ticks)
{
  const unsigned long length
      = SP_SNAPSHOT_LOG_LENGTH ((unsigned)function->n_counters);
  int sixteenths_used
      = entries[0].first_counter / (SP_CONTEXT_TABLE_LENGTH / 16) & 31;
  unsigned index = find_unknown_context_entry (
      function->function_id, length,
      n_ticks >> sixteenths_used >= MIN_TICKS_FOR_LOG ? SNAPSHOT_LOAD_LIMIT
                                                      : NO_INSERT);

  return add_thread_offset (get_entry_counters (index, length),
                            function->thread_offset);
}

#endif
