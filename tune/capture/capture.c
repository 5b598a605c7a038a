/* Build the memory map of a capture from that of a snapshot.  The stack
   mapping is split at the stack pointer: the live part is captured, and the
   part below is free for the replayed call.  */

#include "tune/capture/capture.h"

#include "support/memory.h"
#include "tune/capture/procfs.h"

#include <stdlib.h>
#include <sys/mman.h>

enum
{
  /* `start_brk' in /proc/PID/stat.  */
  HEAP_START_FIELD = 47,
  MAX_FREE_STACK_BYTES = 8 << 20
};

void
sp_capture_free (struct sp_capture *capture)
{
  sp_memory_map_free (&capture->map);
  sp_page_set_free (&capture->pages);
}

/* Move the part of the stack MAPPING that is below the stack pointer into a
   new mapping of CAPTURE.  The main thread's stack may grow down to the
   preceding mapping.  */
static void
split_stack (struct sp_capture *capture, struct sp_mapping *mapping)
{
  struct sp_memory_map *map = &capture->map;
  uint64_t top
      = sp_round_down_to_page (capture->registers.general[SP_STACK_POINTER]);
  uint64_t lower_bound = mapping->kind != SP_MAPPING_STACK ? mapping->start
                         : map->n_mappings > 0
                             ? map->mappings[map->n_mappings - 1].end
                             : 0;

  *SP_APPEND (map->mappings, map->n_mappings)
      = (struct sp_mapping){ .start = SP_MAX (top - MAX_FREE_STACK_BYTES,
                                              lower_bound),
                             .end = top,
                             .protection = PROT_READ | PROT_WRITE,
                             .kind = SP_MAPPING_FREE_STACK };
  mapping->start = top;
  mapping->kind = SP_MAPPING_STACK;
}

/* Return true if MAPPING, which is in SNAPSHOT_MAP, has no other data below
   its stack.  That holds for the main stack, for a thread's stack, whose
   mapping glibc ends with the thread's TLS block, and for a mapping that
   follows a guard page.  */
static bool
dedicated_stack_p (const struct sp_memory_map *snapshot_map,
                   const struct sp_mapping *mapping,
                   const struct sp_registers *registers)
{
  const struct sp_mapping *below
      = sp_find_mapping (snapshot_map, mapping->start - 1);

  return mapping->kind == SP_MAPPING_STACK
         || (mapping->kind != SP_MAPPING_HEAP
             && (mapping
                     == sp_find_mapping (snapshot_map,
                                         registers->thread_pointer)
                 || (below && !below->protection)));
}

bool
sp_init_capture (struct sp_capture *capture, pid_t snapshot,
                 const struct sp_registers *registers, struct sp_error *error)
{
  char *heap_field = sp_read_stat_field (snapshot, HEAP_START_FIELD);
  struct sp_memory_map snapshot_map = {};

  capture->registers = *registers;
  capture->heap_start = heap_field ? strtoull (heap_field, nullptr, 10) : 0;
  capture->heap_end
      = sp_round_down_to_page (capture->heap_start + SP_PAGE_SIZE - 1);
  free (heap_field);
  sp_read_memory_map (&snapshot_map, snapshot, true);

  struct sp_mapping *stack
      = sp_find_mapping (&snapshot_map, registers->general[SP_STACK_POINTER]);
  bool ok = stack && dedicated_stack_p (&snapshot_map, stack, registers);
  for (int i = 0; ok && i < snapshot_map.n_mappings; i++)
    {
      struct sp_mapping mapping = snapshot_map.mappings[i];

      /* The legacy vsyscall page belongs to the kernel in every process.  */
      if (!mapping.protection || (int64_t)mapping.start < 0)
        continue;
      if (&snapshot_map.mappings[i] == stack)
        split_stack (capture, &mapping);
      if (mapping.kind == SP_MAPPING_HEAP)
        capture->heap_end = mapping.end;
      mapping.file = mapping.kind == SP_MAPPING_IMAGE
                         ? sp_copy_string (mapping.file)
                         : nullptr;
      *SP_APPEND (capture->map.mappings, capture->map.n_mappings) = mapping;
    }
  sp_memory_map_free (&snapshot_map);
  return ok
         || sp_set_error (
             error,
             "its stack shares a mapping with other data, or is not mapped");
}
