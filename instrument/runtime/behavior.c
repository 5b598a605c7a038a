/* SPDX-License-Identifier: 0BSD

   The part of the runtime that measures behavior over time.  It has the slow
   path of the function clocks, which trigger counter snapshots
   (snapshots.h).  */

#include "behavior.h"
#include "context-map.h"
#include "entry-points.h"
#include "snapshots.h"

/* The quantum at most doubles.  So the last one, which never expires, covers
   at most about half of the ticks of a short process.  */
SLOW_PATH void
reload_clock (const struct sp_reload_clock_args *args)
{
  struct sp_clock *clock = args->clock;
  long long expired = clock->quantum, total = clock->total += expired;
  long long quantum
      = total < SP_MAX_CLOCK_QUANTUM ? total + 1 : SP_MAX_CLOCK_QUANTUM;
  struct sp_snapshot_log *log = context_map_ready && args->takes_snapshots
                                    ? find_snapshot_log (args, total)
                                    : NULL;

  if (log)
    {
      if (log->period == 0)
        log->period = total + 1;
      log->elapsed += expired;
      if (log->elapsed >= log->period)
        end_period (log, args);

      unsigned long long until_snapshot = log->period - log->elapsed;
      if (until_snapshot < (unsigned long long)quantum)
        quantum = (long long)until_snapshot;
    }
  clock->quantum = quantum;
  clock->remaining = quantum - 1;
}
