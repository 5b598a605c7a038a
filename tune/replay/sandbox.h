/* The sandbox process, which executes a replay, and its protocol.  */

#ifndef SP_TUNE_REPLAY_SANDBOX_H
#define SP_TUNE_REPLAY_SANDBOX_H

#include "tune/replay/replay.h"

/* The exit status of the sandbox, and the meaning of the report's detail.  */
enum sp_replay_status
{
  SP_REPLAY_OK,
  SP_REPLAY_RESULT_MISMATCH,
  SP_REPLAY_MEMORY_MISMATCH, /* The address that differs.  */
  SP_REPLAY_CRASHED,         /* The signal.  */
  SP_REPLAY_TIMED_OUT,
  SP_REPLAY_FORBIDDEN_SYSCALL, /* The system call's number.  */
  SP_REPLAY_READ_CLOCK,
  SP_REPLAY_WROTE_SHARED_MEMORY,
  SP_REPLAY_OUT_OF_MEMORY,
  SP_REPLAY_MMAP_FAILED,   /* An errno value.  */
  SP_REPLAY_SECCOMP_FAILED /* An errno value.  */
};

/* What the sandbox writes to its standard output.  If it reports effects, the
   address and contents of each page follow.  */
struct sp_replay_report
{
  double seconds; /* This comes first, as sp_time_calls requires.  */
  enum sp_replay_status status;
  uint64_t detail;
  struct sp_return_registers returned;
};

enum
{
  /* A tag in the address of a page whose first access was a write.  */
  SP_WRITTEN_FIRST = 1
};

/* Turn the calling process, which must be a new child, into the sandbox.
   Execute REPLAY, write the report and exit with its status.  */
[[gnu::noreturn]] void sp_run_sandbox (const struct sp_replay *replay);

#endif
