/* Taking snapshots of a running program at calls of its hot functions.  */

#ifndef SP_TUNE_CAPTURE_SNAPSHOTS_H
#define SP_TUNE_CAPTURE_SNAPSHOTS_H

#include "tune/capture/samples.h"

enum
{
  /* For each function: its first call, and others spread over its time.  */
  SP_MAX_SNAPSHOTS = 12
};

/* A stopped fork of the program, at the entry of a function.  */
struct sp_snapshot
{
  struct sp_registers registers;
  pid_t process;
  double pause_seconds; /* How long the program was stopped for the fork.  */
};

/* A function that may become the root of a region.  */
struct sp_snapshot_target
{
  int function; /* Its index in the sampled profile.  */

  /* The clock values after which to stop at the next call, and the number of
     them that have been used.  */
  double trigger_times[SP_MAX_SNAPSHOTS];
  int n_triggered;

  struct sp_snapshot snapshots[SP_MAX_SNAPSHOTS];
  int n_snapshots;
};

struct sp_snapshot_collector
{
  const struct sp_sampled_profile *profile;
  struct sp_snapshot_target *targets;
  int n_targets;
  long page_budget; /* The memory that further snapshots may occupy.  */
};

/* Initialize COLLECTOR with the functions that have the most total time in
   PROFILE, and return the tracer callbacks that take their snapshots.  */
struct sp_trace_callbacks
sp_init_snapshot_collector (struct sp_snapshot_collector *collector,
                            const struct sp_sampled_profile *profile);

/* Kill COLLECTOR's snapshots and free its memory.  */
void sp_snapshot_collector_free (struct sp_snapshot_collector *collector);

#endif
