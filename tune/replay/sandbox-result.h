/* Termination of the sandbox process.  */

#ifndef SP_TUNE_REPLAY_SANDBOX_RESULT_H
#define SP_TUNE_REPLAY_SANDBOX_RESULT_H

#include "tune/replay/sandbox.h"

/* Write a report with STATUS and DETAIL, and exit.  */
[[gnu::noreturn]] void sp_exit_sandbox (enum sp_replay_status status,
                                        uint64_t detail);

/* Check the effects of REPLAY's call against the expected ones, or write them
   out if there are none, and exit.  REPORT has its time and result, and
   TOUCHED the tagged addresses of the N_TOUCHED pages that it accessed.  */
[[gnu::noreturn]] void
sp_report_call_effects (const struct sp_replay *replay,
                        const struct sp_replay_report *report,
                        const uint64_t *touched, int n_touched);

#endif
