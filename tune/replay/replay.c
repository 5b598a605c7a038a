/* The parent's side of a replay: fork the sandbox, read its report from a
   memory file, and translate a failure into a message.  */

#include "tune/replay/replay.h"

#include "support/memory.h"
#include "support/process.h"
#include "tune/replay/sandbox.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* clang-format off */
#define SYSCALL(name, text) { SYS_##name, text " (" #name ")" }
#define IO_SYSCALL(name) SYSCALL (name, "does I/O")

static const struct
{
  uint64_t number;
  const char *description;
} known_syscalls[] = {
  IO_SYSCALL (read), IO_SYSCALL (readv), IO_SYSCALL (pread64),
  IO_SYSCALL (recvfrom), IO_SYSCALL (write), IO_SYSCALL (writev),
  IO_SYSCALL (pwrite64), IO_SYSCALL (sendto), IO_SYSCALL (openat),
  IO_SYSCALL (close), IO_SYSCALL (lseek), IO_SYSCALL (fstat),
  IO_SYSCALL (newfstatat), IO_SYSCALL (ioctl), IO_SYSCALL (fcntl),
  IO_SYSCALL (mmap),
  SYSCALL (clock_gettime, "reads the clock"),
  SYSCALL (getrusage, "reads the clock"),
  SYSCALL (times, "reads the clock"),
  SYSCALL (clock_nanosleep, "sleeps"),
  SYSCALL (futex, "waits for another thread"),
  SYSCALL (clone, "starts a process"),
  SYSCALL (exit_group, "exits"),
  SYSCALL (getrandom, "reads random numbers"),
  SYSCALL (rt_sigaction, "sets a signal handler"),
  SYSCALL (rt_sigprocmask, "changes the signal mask"),
  SYSCALL (mprotect, "changes memory protection"),
};
/* clang-format on */

/* Set ERROR to say that the call made the forbidden system call NUMBER, and
   return false.  */
static bool
describe_syscall (uint64_t number, struct sp_error *error)
{
  for (int i = 0; i < SP_LENGTH (known_syscalls); i++)
    if (known_syscalls[i].number == number)
      return sp_set_error (error, "it %s", known_syscalls[i].description);
  return sp_set_error (error, "it makes system call %" PRIu64, number);
}

/* Return true if REPORT shows that REPLAY succeeded.  Otherwise set ERROR.  */
static bool
check_report (const struct sp_replay *replay,
              const struct sp_replay_report *report, struct sp_error *error)
{
  int detail = (int)report->detail;

  switch (report->status)
    {
    case SP_REPLAY_OK:
      return true;
    case SP_REPLAY_RESULT_MISMATCH:
      return sp_set_error (error, "it returns a different result");
    case SP_REPLAY_MEMORY_MISMATCH:
      return sp_set_error (error,
                           "it leaves different memory contents at %#" PRIx64,
                           report->detail);
    case SP_REPLAY_TIMED_OUT:
      return sp_set_error (error, "it does not return within %.2g s",
                           replay->timeout);
    case SP_REPLAY_FORBIDDEN_SYSCALL:
      return describe_syscall (report->detail, error);
    case SP_REPLAY_READ_CLOCK:
      return sp_set_error (error, "it reads the clock");
    case SP_REPLAY_WROTE_SHARED_MEMORY:
      return sp_set_error (error, "it writes to shared memory");
    case SP_REPLAY_OUT_OF_MEMORY:
      return sp_set_error (error, "it uses too much memory");
    case SP_REPLAY_MMAP_FAILED:
      return sp_set_error (error, "its memory cannot be mapped here: %s",
                           detail == EEXIST
                               ? "the addresses are in use, as happens "
                                 "when they are not randomized"
                               : strerror (detail));
    case SP_REPLAY_SECCOMP_FAILED:
      return sp_set_error (error,
                           "this system does not support seccomp filters: %s",
                           strerror (detail));
    default:
      return sp_set_error (error, "it crashes: %s", strsignal (detail));
    }
}

/* A page in the sandbox's output.  ADDRESS may be tagged with
   SP_WRITTEN_FIRST.  */
struct page_record
{
  uint64_t address;
  unsigned char bytes[SP_PAGE_SIZE];
};

static int
compare_pages (const void *a, const void *b)
{
  return SP_COMPARE (((const struct page_record *)a)->address,
                     ((const struct page_record *)b)->address);
}

/* Read into PAGES the page records that follow the report in the file
   OUTPUT.  */
static void
read_pages (struct sp_page_set *pages, int output)
{
  const off_t start = sizeof (struct sp_replay_report);
  size_t n
      = (lseek (output, 0, SEEK_END) - start) / sizeof (struct page_record);
  struct page_record *records = SP_NEW (struct page_record, n);

  n = SP_MAX (pread (output, records, n * sizeof *records, start), 0)
      / sizeof *records;
  qsort (records, n, sizeof *records, compare_pages);
  *pages = (struct sp_page_set){ SP_NEW (uint64_t, n),
                                 SP_NEW (unsigned char, n *SP_PAGE_SIZE),
                                 (int)n, SP_NEW (bool, n) };
  for (size_t i = 0; i < n; i++)
    {
      pages->addresses[i] = sp_round_down_to_page (records[i].address);
      pages->written_first[i] = records[i].address & SP_WRITTEN_FIRST;
      memcpy (pages->bytes + i * SP_PAGE_SIZE, records[i].bytes, SP_PAGE_SIZE);
    }
  free (records);
}

bool
sp_run_replay (const struct sp_replay *replay, struct sp_call_effects *effects,
               struct sp_error *error)
{
  struct sp_replay_report report;
  int output = memfd_create ("replay", MFD_CLOEXEC);
  const int streams[] = { SP_STREAM_INHERIT, output, SP_STREAM_INHERIT };
  const struct sp_fork_options options = { .streams = streams };
  pid_t child = output < 0 ? -1 : sp_fork_process (&options);

  if (child == 0)
    sp_run_sandbox (replay);

  int wait_status = sp_wait_for_process (child);
  if (wait_status < 0)
    {
      sp_set_error (error, "cannot start a process: %m");
      if (output >= 0)
        close (output);
      return false;
    }
  if (WIFSIGNALED (wait_status))
    report = (struct sp_replay_report){ .status = SP_REPLAY_CRASHED,
                                        .detail = WTERMSIG (wait_status) };
  else if (pread (output, &report, sizeof report, 0) != sizeof report
           || (int)report.status != WEXITSTATUS (wait_status))
    report = (struct sp_replay_report){ .status = SP_REPLAY_OUT_OF_MEMORY };

  bool ok = check_report (replay, &report, error);
  if (ok && effects)
    {
      *effects = (struct sp_call_effects){ .seconds = report.seconds,
                                           .returned = report.returned };
      read_pages (&effects->pages, output);
    }
  close (output);
  return ok;
}
