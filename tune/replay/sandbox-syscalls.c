/* The system call policy of the sandbox.  A seccomp filter allows only a few
   system calls, and only from sp_raw_syscall.  Those of the replayed call
   raise SIGSYS; the handler emulates memory allocation deterministically, with
   a bump allocator, and ends the replay at any other.  */

#include "tune/replay/sandbox-syscalls.h"

#include "support/memory.h"
#include "tune/replay/sandbox-memory.h"
#include "tune/replay/sandbox-result.h"

#include <errno.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/futex.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>

enum
{
  ARENA_SIZE = 1 << 30
};

/* An address far from those that Linux chooses for mappings.  */
static const uint64_t mmap_arena_start = UINT64_C (0x200000000000);

/* Address space for the call's allocations.  It has used the part from START
   to HIGH_WATER.  */
struct arena
{
  uint64_t start, high_water, end;
};

static struct arena brk_arena, mmap_arena;
static uint64_t min_break, program_break;

/* Map ARENA at START, up to ARENA_SIZE bytes or the next mapping in MAP
   or in the sandbox.  */
static void
reserve_arena (struct arena *arena, uint64_t start,
               const struct sp_memory_map *map)
{
  *arena = (struct arena){ start, start, start + ARENA_SIZE };
  for (int i = 0; i < map->n_mappings; i++)
    if (map->mappings[i].start >= start)
      arena->end = SP_MIN (arena->end, map->mappings[i].start);
  arena->end = sp_map_toward (start, arena->end);
}

void
sp_reserve_allocations (const struct sp_capture *capture)
{
  min_break = capture->heap_start;
  reserve_arena (&brk_arena, capture->heap_end, &capture->map);
  reserve_arena (&mmap_arena, mmap_arena_start, &capture->map);
}

void
sp_reset_allocations (void)
{
  memset ((void *)brk_arena.start, 0, brk_arena.high_water - brk_arena.start);
  memset ((void *)mmap_arena.start, 0,
          mmap_arena.high_water - mmap_arena.start);
  program_break = brk_arena.high_water = brk_arena.start;
  mmap_arena.high_water = mmap_arena.start;
}

void
sp_visit_allocated_pages (void visit (uint64_t page))
{
  for (uint64_t page = brk_arena.start; page < brk_arena.high_water;
       page += SP_PAGE_SIZE)
    visit (page);
  for (uint64_t page = mmap_arena.start; page < mmap_arena.high_water;
       page += SP_PAGE_SIZE)
    visit (page);
}

static uint64_t
emulate_brk (uint64_t new_break)
{
  if (new_break < min_break || new_break > brk_arena.end)
    return program_break;

  /* Memory that was released must be zero when it is allocated again.  */
  sp_zero_range (
      sp_round_up_to_page (program_break),
      SP_MIN (sp_round_up_to_page (new_break), brk_arena.high_water));
  brk_arena.high_water
      = SP_MAX (brk_arena.high_water, sp_round_up_to_page (new_break));
  return program_break = new_break;
}

/* Allocate SIZE bytes, copy the OLD_SIZE bytes at OLD into them, and return
   their address.  */
static uint64_t
emulate_mmap (uint64_t size, uint64_t old, uint64_t old_size)
{
  volatile uint64_t *words = (uint64_t *)mmap_arena.high_water;

  if (size > mmap_arena.end - mmap_arena.high_water)
    sp_exit_sandbox (SP_REPLAY_OUT_OF_MEMORY, 0);
  mmap_arena.high_water += sp_round_up_to_page (size);
  for (size_t i = 0; i < SP_MIN (size, old_size) / SP_WORD_SIZE; i++)
    words[i] = ((const uint64_t *)old)[i];
  return (uint64_t)words;
}

uint64_t
sp_emulate_syscall (int number, const uint64_t *arguments)
{
  const int mode_mask = MAP_TYPE | MAP_ANONYMOUS | MAP_FIXED;

  if (number == SYS_brk)
    return emulate_brk (arguments[0]);
  if (number == SYS_mmap
      && (arguments[3] & mode_mask) == (MAP_PRIVATE | MAP_ANONYMOUS))
    return emulate_mmap (arguments[1], 0, 0);
  if (number == SYS_mremap && arguments[3] == MREMAP_MAYMOVE)
    return emulate_mmap (arguments[2], arguments[0], arguments[1]);

  /* glibc's malloc initializes its tcache key this way.  Any value will
     do.  */
  if (number == SYS_getrandom && arguments[1] == SP_WORD_SIZE
      && arguments[2] == GRND_NONBLOCK)
    {
      *(volatile uint64_t *)arguments[0] = mmap_arena_start + 1;
      return SP_WORD_SIZE;
    }

  /* glibc's qsort queries the size of physical memory.  */
  if (number == SYS_sysinfo)
    {
      *(volatile struct sysinfo *)arguments[0]
          = (struct sysinfo){ .totalram = UINT32_MAX, .mem_unit = 1 };
      return 0;
    }

  /* These can be ignored: addresses are never reused, and no other thread
     waits.  */
  if (number == SYS_munmap
      || (number == SYS_futex && (int)arguments[1] == FUTEX_WAKE_PRIVATE))
    return 0;
  sp_exit_sandbox (SP_REPLAY_FORBIDDEN_SYSCALL, number);
}

#define LOAD(member, offset)                                                  \
  BPF_STMT (BPF_LD | BPF_W | BPF_ABS,                                         \
            offsetof (struct seccomp_data, member) + (offset))
#define TRAP BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_TRAP)
#define REQUIRE(value) BPF_JUMP (BPF_JMP | BPF_JEQ | BPF_K, value, 1, 0), TRAP
#define ALLOW(number)                                                         \
  BPF_JUMP (BPF_JMP | BPF_JEQ | BPF_K, number, 0, 1),                         \
      BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ALLOW)

void
sp_install_seccomp_filter (int snapshot_fd)
{
  const int sys_arch_prctl = 158;
  uint64_t allowed_pc = (uint64_t)sp_raw_syscall_pc;

  /* clang-format off */
  struct sock_filter filter[] = {
    LOAD (arch, 0), REQUIRE (AUDIT_ARCH_X86_64),
    LOAD (nr, 0), ALLOW (SYS_rt_sigreturn),
    LOAD (instruction_pointer, 0), REQUIRE ((uint32_t)allowed_pc),
    LOAD (instruction_pointer, 4), REQUIRE ((uint32_t)(allowed_pc >> 32)),
    LOAD (nr, 0), ALLOW (SYS_clock_gettime), ALLOW (sys_arch_prctl),
    ALLOW (SYS_mprotect), ALLOW (SYS_pread64), ALLOW (SYS_write),
    ALLOW (SYS_setitimer), ALLOW (SYS_exit_group), TRAP
  };
  /* clang-format on */
  const struct sock_fprog program = { SP_LENGTH (filter), filter };

  /* Without SECCOMP_FILTER_FLAG_SPEC_ALLOW, older kernels enable speculation
     mitigations that slow a filtered process down.  */
  if ((snapshot_fd
           ? dup2 (snapshot_fd, SP_SNAPSHOT_FD)
           : syscall (SP_SYS_CLOSE_RANGE, SP_SNAPSHOT_FD, SP_SNAPSHOT_FD, 0))
          < 0
      || syscall (SP_SYS_CLOSE_RANGE, STDERR_FILENO, ~0U, 0) != 0
      || prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0
      || syscall (SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                  SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program)
             != 0)
    sp_exit_sandbox (SP_REPLAY_SECCOMP_FAILED, errno);
}
