/* Take snapshots of a traced program at calls of its hot functions.  The
   trigger times are quantiles of each function's time in the sampled profile.
   A breakpoint is set at each trigger time and removed at its first hit, so
   the calls in between run at full speed.  */

#include "tune/capture/snapshots.h"

#include "support/memory.h"
#include "support/timer.h"
#include "tune/capture/procfs.h"

#include <stdlib.h>
#include <sys/sysinfo.h>

enum
{
  MAX_SNAPSHOT_TARGETS = 32,
  /* `rss' in /proc/PID/stat.  */
  RESIDENT_FIELD = 24
};

/* A function needs this fraction of the run, with its callees, to be a
   target.  */
static const double min_time_fraction = 0.03;

static bool
trigger_due_p (const struct sp_snapshot_target *target,
               const struct sp_trace_stop *stop)
{
  return target->n_triggered < SP_MAX_SNAPSHOTS
         && target->trigger_times[target->n_triggered] <= stop->clock;
}

/* Return the address of TARGET in the process of STOP, or 0 if it is not
   loaded.  */
static uint64_t
get_entry_address (const struct sp_snapshot_collector *collector,
                   const struct sp_snapshot_target *target,
                   const struct sp_trace_stop *stop)
{
  const struct sp_linked_function *function
      = &collector->profile->functions[target->function];
  uint64_t base = sp_find_load_address (stop->map, function->image->file);

  return base ? base + function->symbol->address : 0;
}

static void
set_due_breakpoints (const struct sp_trace_stop *stop, void *context)
{
  const struct sp_snapshot_collector *collector = context;

  for (int i = 0; i < collector->n_targets; i++)
    {
      const struct sp_snapshot_target *target = &collector->targets[i];
      uint64_t address = trigger_due_p (target, stop)
                             ? get_entry_address (collector, target, stop)
                             : 0;

      /* A thread that has not been scheduled since its snapshot is still at
         the entry, and would give the same snapshot again.  */
      if (address != 0 && address != stop->registers.pc)
        sp_set_breakpoint (stop, address);
    }
}

/* Deduct the resident size of the process of STOP from COLLECTOR's budget, or
   return false if it does not fit.  A snapshot shares its pages only until the
   program writes them.  */
static bool
reserve_memory (struct sp_snapshot_collector *collector,
                const struct sp_trace_stop *stop)
{
  char *field = sp_read_stat_field (stop->thread, RESIDENT_FIELD);
  long resident_pages = field ? strtol (field, nullptr, 10) : 0;

  free (field);
  if (resident_pages > collector->page_budget)
    return false;
  collector->page_budget -= resident_pages;
  return true;
}

static void
handle_breakpoint (const struct sp_trace_stop *stop, void *context)
{
  struct sp_snapshot_collector *collector = context;

  for (int i = 0; i < collector->n_targets; i++)
    {
      struct sp_snapshot_target *target = &collector->targets[i];

      if (!trigger_due_p (target, stop)
          || get_entry_address (collector, target, stop) != stop->registers.pc)
        continue;
      while (trigger_due_p (target, stop))
        target->n_triggered++;

      pid_t process
          = reserve_memory (collector, stop) ? sp_take_snapshot (stop) : -1;
      if (process > 0)
        target->snapshots[target->n_snapshots++] = (struct sp_snapshot){
          stop->registers, process, sp_get_monotonic_time () - stop->stop_time
        };
    }
}

static int
compare_total_seconds (const void *a, const void *b, void *functions)
{
  return SP_COMPARE (
      ((struct sp_linked_function *)functions)[*(const int *)b].total_seconds,
      ((struct sp_linked_function *)functions)[*(const int *)a].total_seconds);
}

struct sp_trace_callbacks
sp_init_snapshot_collector (struct sp_snapshot_collector *collector,
                            const struct sp_sampled_profile *profile)
{
  int *order = SP_NEW (int, profile->n_functions), n = 0;

  for (int i = 0; i < profile->n_functions; i++)
    if (profile->functions[i].convention_known
        && profile->functions[i].total_seconds
               >= min_time_fraction * profile->seconds)
      order[n++] = i;
  qsort_r (order, n, sizeof *order, compare_total_seconds, profile->functions);
  n = SP_MIN (n, MAX_SNAPSHOT_TARGETS);
  *collector = (struct sp_snapshot_collector){
    profile, SP_NEW (struct sp_snapshot_target, n), n, get_phys_pages () / 4
  };
  for (int i = 0; i < n; i++)
    {
      collector->targets[i].function = order[i];
      for (int m = 1; m < SP_MAX_SNAPSHOTS; m++)
        collector->targets[i].trigger_times[m] = sp_find_time_quantile (
            profile, order[i], (m - 0.5) / SP_MAX_SNAPSHOTS);
    }
  free (order);
  return (struct sp_trace_callbacks){ set_due_breakpoints, handle_breakpoint,
                                      collector };
}

void
sp_snapshot_collector_free (struct sp_snapshot_collector *collector)
{
  for (int i = 0; i < collector->n_targets; i++)
    for (int s = 0; s < collector->targets[i].n_snapshots; s++)
      sp_kill_snapshot (collector->targets[i].snapshots[s].process);
  free (collector->targets);
  *collector = (struct sp_snapshot_collector){};
}
