/* The end of a replay: either write the call's effects to the standard output,
   or compare them with those of the original code.  */

#include "tune/replay/sandbox-result.h"

#include "tune/replay/sandbox-syscalls.h"

#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static const struct sp_replay *active_replay;
static const struct sp_capture *capture;
static const uint64_t zero_page[SP_PAGE_SIZE / SP_WORD_SIZE];

static void
write_output (const void *bytes, size_t size)
{
  if (sp_raw_syscall (SYS_write, STDOUT_FILENO, (long)bytes, (long)size, 0)
      != (long)size)
    sp_raw_syscall (SYS_exit_group, SP_REPLAY_OUT_OF_MEMORY, 0, 0, 0);
}

[[gnu::noreturn]] static void
exit_with_status (enum sp_replay_status status)
{
  for (;;)
    sp_raw_syscall (SYS_exit_group, status, 0, 0, 0);
}

[[gnu::noreturn]] void
sp_exit_sandbox (enum sp_replay_status status, uint64_t detail)
{
  const struct sp_replay_report report
      = { .status = status, .detail = detail };

  write_output (&report, sizeof report);
  exit_with_status (status);
}

/* Return true if the memory words EXPECTED and ACTUAL are equal, or differ
   only as two correct compilations may: both point to dead stack, or to a
   constant of which the replacement has its own copy.  */
static bool
words_equivalent_p (uint64_t expected, uint64_t actual)
{
  const struct sp_mapping *expected_mapping
      = sp_find_mapping (&capture->map, expected);
  const struct sp_mapping *actual_mapping
      = sp_find_mapping (&capture->map, actual);
  uint64_t stack = capture->registers.general[SP_STACK_POINTER];

  if (expected == actual || !expected_mapping)
    return expected == actual;
  if (expected_mapping->kind == SP_MAPPING_FREE_STACK
      || (expected <= stack && expected >= sp_round_down_to_page (stack)))
    return actual_mapping && actual <= stack
           && (actual_mapping->kind == SP_MAPPING_FREE_STACK
               || actual >= sp_round_down_to_page (stack));
  for (int i = 0; expected_mapping->kind == SP_MAPPING_IMAGE
                  && i < active_replay->patches.n_patches;
       i++)
    if (active_replay->patches.patches[i].new_mapping
        && actual - active_replay->patches.patches[i].address
               < active_replay->patches.patches[i].size)
      return true;
  return false;
}

/* End the replay if the page at TAGGED_ADDRESS differs from the expected
   one.  */
static void
check_page (uint64_t tagged_address)
{
  uint64_t page = sp_round_down_to_page (tagged_address);
  const uint64_t *actual = (const uint64_t *)page;
  const uint64_t *expected
      = (void *)sp_find_byte (&active_replay->expected->pages, page);

  if (!expected)
    expected = zero_page;
  if (memcmp (expected, actual, SP_PAGE_SIZE) != 0)
    for (int i = 0; i < SP_PAGE_SIZE / SP_WORD_SIZE; i++)
      if (!words_equivalent_p (expected[i], actual[i]))
        sp_exit_sandbox (SP_REPLAY_MEMORY_MISMATCH, (uint64_t)&actual[i]);
}

/* Write out the page at TAGGED_ADDRESS, unless it is newly allocated and still
   zero.  */
static void
write_page (uint64_t tagged_address)
{
  uint64_t page = sp_round_down_to_page (tagged_address);

  if (sp_find_mapping (&capture->map, page)
      || memcmp ((void *)page, zero_page, SP_PAGE_SIZE) != 0)
    {
      write_output (&tagged_address, sizeof tagged_address);
      write_output ((void *)page, SP_PAGE_SIZE);
    }
}

void
sp_report_call_effects (const struct sp_replay *replay,
                        const struct sp_replay_report *report,
                        const uint64_t *touched, int n_touched)
{
  void (*visit) (uint64_t) = replay->expected ? check_page : write_page;

  active_replay = replay;
  capture = replay->capture;
  if (!active_replay->expected)
    write_output (report, sizeof *report);
  else if (memcmp (&report->returned, &active_replay->expected->returned,
                   sizeof report->returned)
           != 0)
    sp_exit_sandbox (SP_REPLAY_RESULT_MISMATCH, 0);
  for (int i = 0; i < n_touched; i++)
    visit (touched[i]);
  sp_visit_allocated_pages (visit);
  if (active_replay->expected)
    write_output (report, sizeof *report);
  exit_with_status (SP_REPLAY_OK);
}
