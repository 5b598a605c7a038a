/* Tracing of a shell command and all its descendants with ptrace.  */

#ifndef SP_TUNE_CAPTURE_TRACER_H
#define SP_TUNE_CAPTURE_TRACER_H

#include "support/error.h"
#include "tune/capture/mappings.h"
#include "tune/replay/machine.h"

/* The state of a thread in a ptrace stop.  */
struct sp_trace_stop
{
  struct sp_tracer *tracer;
  pid_t thread;
  bool main_thread; /* True if it is the thread group leader.  */
  int memory_fd;    /* Its /proc/PID/mem.  */
  struct sp_registers registers;
  const struct sp_memory_map *map;
  double stop_time; /* On the clock of sp_get_monotonic_time.  */

  /* The CPU time of the whole command so far, and of this process since its
     previous sample.  */
  double clock, clock_delta;
};

struct sp_trace_callbacks
{
  /* Called about once a millisecond for each running thread, and when a
     program has loaded its shared libraries.  */
  void (*sample) (const struct sp_trace_stop *stop, void *context);

  /* Called when a breakpoint is hit, after it has been removed.  May be
     null.  */
  void (*breakpoint) (const struct sp_trace_stop *stop, void *context);
  void *context;
};

/* Run the shell COMMAND with STREAMS as its standard input, output and error,
   invoke CALLBACKS, and set *STATUS to its wait status.  It is killed after
   TIMEOUT seconds, and descendants that outlive it are killed too.  Fail if
   the system does not allow tracing.  */
bool sp_trace_command (const char *command, const int streams[3],
                       double timeout,
                       const struct sp_trace_callbacks *callbacks, int *status,
                       struct sp_error *error);

/* Set a one-shot breakpoint at ADDRESS in the process of STOP.  */
void sp_set_breakpoint (const struct sp_trace_stop *stop, uint64_t address);

/* Fork the process of STOP and return the child's ID, or -1.  The child has no
   file descriptors, never runs, and is invisible to its parent's `wait'.  */
pid_t sp_take_snapshot (const struct sp_trace_stop *stop);

/* Kill and reap the process SNAPSHOT, if it still exists.  */
void sp_kill_snapshot (pid_t snapshot);

#endif
