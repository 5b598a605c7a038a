/* Filtering and emulation of the system calls of a replayed call.  */

#ifndef SP_TUNE_REPLAY_SANDBOX_SYSCALLS_H
#define SP_TUNE_REPLAY_SANDBOX_SYSCALLS_H

#include "tune/capture/capture.h"

#include <unistd.h>

enum
{
  /* The sandbox's descriptor for the memory of a snapshot.  */
  SP_SNAPSHOT_FD = STDIN_FILENO
};

/* Reserve address space for the `brk' and `mmap' calls of CAPTURE's call.  */
void sp_reserve_allocations (const struct sp_capture *capture);

/* Undo all emulated allocations, so that the call can be repeated.  */
void sp_reset_allocations (void);

/* Call VISIT on the address of each page that the call has allocated.  */
void sp_visit_allocated_pages (void visit (uint64_t page));

/* Close all descriptors but the standard output and, unless it is 0,
   SNAPSHOT_FD, which becomes SP_SNAPSHOT_FD.  Then install a filter under
   which the replayed call's system calls raise SIGSYS.  */
void sp_install_seccomp_filter (int snapshot_fd);

/* Emulate system call NUMBER with ARGUMENTS and return its result.  End the
   replay if it cannot be emulated.  */
uint64_t sp_emulate_syscall (int number, const uint64_t *arguments);

#endif
