/* Mapping, protecting and clearing memory in the sandbox process.  */

#include "tune/replay/sandbox-memory.h"

#include "tune/replay/sandbox-result.h"

#include <errno.h>
#include <sys/syscall.h>

static bool
try_map_fixed (uint64_t start, size_t size, int protection, int descriptor,
               uint64_t offset)
{
  int flags = MAP_PRIVATE | MAP_FIXED_NOREPLACE | MAP_NORESERVE
              | (descriptor < 0 ? MAP_ANONYMOUS : MAP_POPULATE);

  return size == 0
         || mmap ((void *)start, size, protection, flags, descriptor,
                  (off_t)offset)
                == (void *)start;
}

void
sp_map_fixed (uint64_t start, size_t size, int protection, int descriptor,
              uint64_t offset)
{
  if (!try_map_fixed (start, size, protection, descriptor, offset))
    sp_exit_sandbox (SP_REPLAY_MMAP_FAILED, errno);
}

uint64_t
sp_map_toward (uint64_t anchor, uint64_t limit)
{
  bool downward = limit < anchor;
  size_t size = downward ? anchor - limit : limit - anchor;

  while (!try_map_fixed (downward ? anchor - size : anchor, size,
                         SP_READ_WRITE, -1, 0))
    if (errno == EEXIST)
      size = sp_round_down_to_page (size / 2);
    else
      sp_exit_sandbox (SP_REPLAY_MMAP_FAILED, errno);
  return downward ? anchor - size : anchor + size;
}

void
sp_set_protection (uint64_t address, size_t size, int protection)
{
  if (sp_raw_syscall (SYS_mprotect, (long)address, (long)size, protection, 0)
      != 0)
    sp_exit_sandbox (SP_REPLAY_OUT_OF_MEMORY, 0);
}

void
sp_zero_range (uint64_t start, uint64_t end)
{
  for (volatile char *byte = (char *)start; byte < (char *)end; byte++)
    *byte = 0;
}
