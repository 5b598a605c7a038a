/* The sandbox process.  It maps the captured memory privately at its original
   addresses, applies the patches, installs the seccomp filter, and executes
   and times the call.

   During the call the thread pointer is the captured one, so the signal
   handlers must not use the C library's state.  */

#include "tune/replay/sandbox.h"

#include "support/hash.h"
#include "support/memory.h"
#include "tune/replay/sandbox-access-trace.h"
#include "tune/replay/sandbox-memory.h"
#include "tune/replay/sandbox-result.h"
#include "tune/replay/sandbox-syscalls.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum
{
  PREFAULTED_STACK_BYTES = 16 * SP_PAGE_SIZE,
  HANDLER_STACK_BYTES = 1 << 18,
  SCRAMBLE_ITERATIONS = 4000, /* Each has 16 branches.  */

  /* The timeout after a call, which may have corrupted the sandbox.  */
  SANDBOX_TIMEOUT_SECONDS = 60
};

static const struct sp_replay *active_replay;
static const struct sp_capture *capture;
static struct sp_replay_report report;
/* The addresses of the pages that the call may have changed, tagged with
   SP_WRITTEN_FIRST.  */
static uint64_t *touched;
static int n_touched;

/* Return true if MAPPING, which may be null, gets its contents from the
   capture's pages.  */
static bool
captured_mapping_p (const struct sp_mapping *mapping)
{
  return mapping && mapping->kind != SP_MAPPING_IMAGE
         && mapping->kind != SP_MAPPING_VDSO
         && mapping->kind != SP_MAPPING_FREE_STACK;
}

/* Handle a fault at ADDRESS by loading its page from the snapshot.  IS_WRITE
   is true for a store.  Return false if the fault has another cause.  */
static bool
load_page_on_demand (uint64_t address, bool is_write)
{
  const struct sp_mapping *mapping = sp_find_mapping (&capture->map, address);
  uint64_t page = sp_round_down_to_page (address);

  if (!active_replay->snapshot_fd || !captured_mapping_p (mapping)
      || (n_touched > 0
          && sp_round_down_to_page (touched[n_touched - 1]) == page))
    return false;
  if (n_touched == SP_MAX_CAPTURED_PAGES)
    sp_exit_sandbox (SP_REPLAY_OUT_OF_MEMORY, 0);
  touched[n_touched++] = page + (is_write ? SP_WRITTEN_FIRST : 0);
  sp_set_protection (page, SP_PAGE_SIZE, SP_READ_WRITE);
  if (sp_raw_syscall (SYS_pread64, SP_SNAPSHOT_FD, (long)page, SP_PAGE_SIZE,
                      (long)page)
      != SP_PAGE_SIZE)
    return false;
  if (sp_get_sandbox_protection (mapping) != SP_READ_WRITE)
    sp_set_protection (page, SP_PAGE_SIZE,
                       sp_get_sandbox_protection (mapping));
  return true;
}

static void
handle_signal (int number, siginfo_t *info, void *context)
{
  uint64_t arguments[SP_N_SYSCALL_ARGUMENTS],
      address = (uint64_t)info->si_addr;

  if (number == SIGSYS)
    {
      long long *result = sp_get_trapped_syscall (context, arguments);

      *result = (long long)sp_emulate_syscall (info->si_syscall, arguments);
    }
  else if (number == SIGPROF)
    sp_exit_sandbox (SP_REPLAY_TIMED_OUT, 0);
  else if (number == SIGTRAP && active_replay->page_usage)
    sp_handle_access_step (context);
  else if (number != SIGSEGV
           || !(active_replay->page_usage
                    ? sp_handle_access_fault (address, context)
                    : load_page_on_demand (address,
                                           sp_write_fault_p (context))))
    {
      const struct sp_mapping *mapping
          = number == SIGSEGV ? sp_find_mapping (&capture->map, address)
                              : nullptr;

      sp_exit_sandbox (mapping && mapping->kind == SP_MAPPING_VDSO
                           ? SP_REPLAY_READ_CLOCK
                       : mapping && mapping->kind == SP_MAPPING_SHARED
                           ? SP_REPLAY_WROTE_SHARED_MEMORY
                           : SP_REPLAY_CRASHED,
                       number);
    }
}

/* Install the handlers on an alternate stack.  */
static void
install_signal_handlers (void)
{
  static const int signals[]
      = { SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGSYS, SIGPROF };
  const stack_t stack = { .ss_sp = SP_NEW (char, HANDLER_STACK_BYTES),
                          .ss_size = HANDLER_STACK_BYTES };
  const struct sigaction action
      = { .sa_sigaction = handle_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK };

  sigaltstack (&stack, nullptr);
  for (int i = 0; i < SP_LENGTH (signals); i++)
    sigaction (signals[i], &action, nullptr);
  sigprocmask (SIG_SETMASK, &action.sa_mask, nullptr);
}

/* Raise SIGPROF after SECONDS more of CPU time.  */
static void
set_timeout (double seconds)
{
  long microseconds = (long)(1e6 * seconds);
  const struct itimerval timeout
      = { .it_value = { microseconds / 1000000, microseconds % 1000000 } };

  sp_raw_syscall (SYS_setitimer, ITIMER_PROF, (long)&timeout, 0, 0);
}

/* Recreate MAPPING.  Pages that the original call did not touch are zero and
   read-only.  */
static void
restore_mapping (const struct sp_mapping *mapping)
{
  int descriptor = -1, protection = mapping->protection;

  if (mapping->kind == SP_MAPPING_IMAGE)
    {
      char *path
          = sp_format ("%s/%s", capture->directory ? capture->directory : "",
                       mapping->file);

      descriptor = open (path, O_RDONLY);
      if (descriptor < 0)
        sp_exit_sandbox (SP_REPLAY_MMAP_FAILED, errno);
      free (path);
    }
  else
    protection = captured_mapping_p (mapping) && !active_replay->snapshot_fd
                     ? PROT_READ
                     : PROT_NONE;
  sp_map_fixed (mapping->start, mapping->end - mapping->start, protection,
                descriptor, descriptor < 0 ? 0 : mapping->offset);
  if (descriptor >= 0)
    close (descriptor);
}

/* Map as much of the free stack MAPPING as the sandbox's own stack allows.  */
static void
map_free_stack (const struct sp_mapping *mapping)
{
  uint64_t start = sp_map_toward (mapping->end, mapping->start);

  for (uint64_t page = SP_MAX (start, mapping->end - PREFAULTED_STACK_BYTES);
       page < mapping->end; page += SP_PAGE_SIZE)
    sp_zero_range (page, page + 1);
}

static void
apply_patch (const struct sp_patch *patch)
{
  uint64_t start = sp_round_down_to_page (patch->address);
  size_t size = sp_round_up_to_page (patch->address + patch->size) - start;

  if (patch->new_mapping)
    sp_map_fixed (start, size, SP_READ_WRITE, -1, 0);
  else
    sp_set_protection (start, size, SP_READ_WRITE);
  memcpy ((void *)patch->address, patch->bytes, patch->size);
  sp_set_protection (start, size, PROT_READ | PROT_EXEC);
}

/* Restore the captured pages to their state at the call's entry.  If
   IS_REPEAT, only the writable ones need it.  */
static void
load_pages (bool is_repeat)
{
  const struct sp_page_set *pages = &capture->pages;

  for (int i = 0, n; i < pages->n_pages; i += n)
    {
      uint64_t start = pages->addresses[i];
      const struct sp_mapping *mapping
          = sp_find_mapping (&capture->map, start);

      n = sp_count_contiguous_pages (pages, i, mapping->end);

      size_t size = (size_t)n * SP_PAGE_SIZE;
      if (!is_repeat)
        sp_set_protection (start, size, SP_READ_WRITE);
      if (!is_repeat || (sp_get_sandbox_protection (mapping) & PROT_WRITE))
        memcpy ((void *)start, pages->bytes + (size_t)i * SP_PAGE_SIZE, size);
      if (!is_repeat && sp_get_sandbox_protection (mapping) != SP_READ_WRITE)
        sp_set_protection (start, size, sp_get_sandbox_protection (mapping));
    }
  sp_reset_allocations ();
}

static double
get_cpu_time (void)
{
  struct timespec time = {};

  sp_raw_syscall (SYS_clock_gettime, CLOCK_THREAD_CPUTIME_ID, (long)&time, 0,
                  0);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

/* Execute the call, and return its CPU time.  Then zero the stack that it may
   leave in any state, so that this is not compared.  */
static double
execute_call (void)
{
  const struct sp_calling_convention *convention = &capture->convention;
  uint64_t stack = capture->registers.general[SP_STACK_POINTER];
  struct sp_return_registers returned;

  *(volatile uint64_t *)stack = (uint64_t)sp_captured_call_return;
  if (active_replay->page_usage)
    sp_start_access_trace (active_replay);
  set_timeout (active_replay->timeout);

  double start_time = get_cpu_time ();
  sp_enter_captured_call (&capture->registers, &returned);
  if (active_replay->page_usage)
    sp_exit_sandbox (SP_REPLAY_OK, 0);

  double seconds = get_cpu_time () - start_time;
  set_timeout (SANDBOX_TIMEOUT_SECONDS);
  memcpy (report.returned.integer, returned.integer,
          convention->integer_bytes);
  memcpy (&report.returned.floating_point, &returned.floating_point,
          convention->float_bytes);
  sp_zero_range (sp_round_down_to_page (stack),
                 stack + SP_WORD_SIZE + convention->stack_bytes);
  return seconds;
}

/* Return the mean of the N_CALLS times in SECONDS without the slowest tenth,
   rounded up, which has the calls that found the caches cold.  The minimum
   would be far noisier on a core that has a busy sibling thread.  This
   reorders SECONDS.  */
static double
compute_typical_time (double *seconds, int n_calls)
{
  int n_kept = SP_MAX (n_calls * 9 / 10, 1);
  double sum = 0;

  for (int i = 0; i < n_kept; i++)
    {
      int fastest = i;

      for (int j = i; j < n_calls; j++)
        if (seconds[j] < seconds[fastest])
          fastest = j;
      sum += seconds[fastest];
      seconds[fastest] = seconds[i];
    }
  return sum / n_kept;
}

/* Execute random branches, generated from SEED, to evict the history of the
   previous call from the branch predictor, which would otherwise memorize
   it.  */
static void
scramble_branch_predictor (uint64_t seed)
{
  for (int i = 0; i < SCRAMBLE_ITERATIONS; i++)
    {
      seed = sp_hash_combine (seed, i);
#pragma GCC unroll 16
      for (int bit = 0; bit < 16; bit++)
        if (seed >> bit & 1)
          __asm__ volatile ("nop");
    }
}

static void
set_up_sandbox (void)
{
  /* The captured memory must not be written to a core file.  */
  prctl (PR_SET_DUMPABLE, 0);
  install_signal_handlers ();
  touched = active_replay->snapshot_fd
                ? SP_NEW (uint64_t, SP_MAX_CAPTURED_PAGES)
                : capture->pages.addresses;
  n_touched = capture->pages.n_pages;
  for (int i = 0; i < capture->map.n_mappings; i++)
    if (capture->map.mappings[i].kind == SP_MAPPING_FREE_STACK)
      map_free_stack (&capture->map.mappings[i]);
    else
      restore_mapping (&capture->map.mappings[i]);
  sp_reserve_allocations (capture);
  for (int i = 0; i < active_replay->patches.n_patches; i++)
    apply_patch (&active_replay->patches.patches[i]);
  sp_install_seccomp_filter (active_replay->snapshot_fd);

  /* The signal handlers themselves may read the stack protector's canary, so
     load its page now.  */
  if (active_replay->snapshot_fd)
    (void)*(volatile char *)(capture->registers.thread_pointer
                             + SP_CANARY_OFFSET);
  for (int i = 0; i < active_replay->required.n_addresses; i++)
    (void)*(volatile char *)active_replay->required.addresses[i];
}

void
sp_run_sandbox (const struct sp_replay *replay)
{
  double *seconds = SP_NEW (double, replay->n_repeats + 1);

  active_replay = replay;
  capture = replay->capture;
  set_up_sandbox ();
  for (int i = 0; i <= active_replay->n_repeats; i++)
    {
      load_pages (i > 0);
      scramble_branch_predictor (i);
      seconds[i] = execute_call ();
    }
  report.seconds = compute_typical_time (seconds, replay->n_repeats + 1);
  sp_report_call_effects (active_replay, &report, touched, n_touched);
}
