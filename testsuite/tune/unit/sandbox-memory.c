/* A replay's free stack and heap stop short of memory that the sandbox process
   uses, wherever address randomization has put that.

   $ run_unit_test map_toward_obstacle  */

#include "testsuite/lib/unit.h"

#include "tune/replay/machine.h"
#include "tune/replay/sandbox-memory.h"

UNIT_TEST (map_toward_obstacle, 100)
{
  enum
  {
    N_PAGES = 64
  };
  const size_t size = (size_t)N_PAGES * SP_PAGE_SIZE;
  uint64_t start = (uint64_t)mmap (nullptr, size, PROT_NONE,
                                   MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
           end = start + size,
           obstacle = start + (uint64_t)random_below (N_PAGES) * SP_PAGE_SIZE,
           obstacle_end = obstacle + SP_PAGE_SIZE;

  munmap ((void *)start, size);
  CHECK (sp_map_toward (end, start) == start);
  munmap ((void *)start, size);
  sp_map_fixed (obstacle, SP_PAGE_SIZE, SP_READ_WRITE, -1, 0);
  *(volatile char *)obstacle = 1;

  uint64_t heap_end = sp_map_toward (start, end),
           stack_start = sp_map_toward (end, start);
  CHECK (heap_end <= obstacle && 2 * (heap_end - start) >= obstacle - start);
  CHECK (stack_start >= obstacle_end
         && 2 * (end - stack_start) >= end - obstacle_end);
  sp_zero_range (start, heap_end);
  sp_zero_range (stack_start, end);
  CHECK (*(volatile char *)obstacle == 1);
  mark_case_relevant ();
  munmap ((void *)start, size);
}
