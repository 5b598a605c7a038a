/* Memory management in the sandbox process.  A failure ends the replay.  */

#ifndef SP_TUNE_REPLAY_SANDBOX_MEMORY_H
#define SP_TUNE_REPLAY_SANDBOX_MEMORY_H

#include "tune/capture/mappings.h"

#include <stddef.h>
#include <sys/mman.h>

enum
{
  SP_READ_WRITE = PROT_READ | PROT_WRITE
};

/* Return the protection of MAPPING in the sandbox, where a write to shared
   memory must fault.  */
static inline int
sp_get_sandbox_protection (const struct sp_mapping *mapping)
{
  return mapping->kind == SP_MAPPING_SHARED ? mapping->protection & ~PROT_WRITE
                                            : mapping->protection;
}

/* Map SIZE private bytes with PROTECTION at START, which must be unmapped.
   They come from OFFSET in the file DESCRIPTOR, or are zero if that is
   negative.  */
void sp_map_fixed (uint64_t start, size_t size, int protection, int descriptor,
                   uint64_t offset);

/* Map zeroed, writable memory from ANCHOR toward LIMIT, which may be above or
   below it, and return how far it extends.  That is short of LIMIT if the
   sandbox's own memory lies in between.  */
uint64_t sp_map_toward (uint64_t anchor, uint64_t limit);

/* Like mprotect and memset, but without calling the C library.  */
void sp_set_protection (uint64_t address, size_t size, int protection);
void sp_zero_range (uint64_t start, uint64_t end);

#endif
