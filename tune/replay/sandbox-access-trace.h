/* Tracing the memory accesses of a replayed call, by cache line.  */

#ifndef SP_TUNE_REPLAY_SANDBOX_ACCESS_TRACE_H
#define SP_TUNE_REPLAY_SANDBOX_ACCESS_TRACE_H

#include "tune/replay/replay.h"

/* Start to record accesses in REPLAY's `page_usage'.  */
void sp_start_access_trace (const struct sp_replay *replay);

/* Handle a SIGSEGV at ADDRESS with the signal CONTEXT.  Return false if the
   trace has not caused it.  Otherwise a SIGTRAP follows the instruction, and
   must be passed to sp_handle_access_step.  */
bool sp_handle_access_fault (uint64_t address, void *context);
void sp_handle_access_step (void *context);

#endif
