/* The memory map of a process.  */

#ifndef SP_TUNE_CAPTURE_MAPPINGS_H
#define SP_TUNE_CAPTURE_MAPPINGS_H

#include <stdint.h>
#include <sys/types.h>

/* Capture files store these characters.  */
enum sp_mapping_kind
{
  SP_MAPPING_DATA = 'd',
  SP_MAPPING_HEAP = 'h',
  SP_MAPPING_STACK = 's',

  /* Shared with other processes, or with a file.  */
  SP_MAPPING_SHARED = 'o',

  /* The kernel's code and data for reading the clock: [vdso] and [vvar].  */
  SP_MAPPING_VDSO = 'k',

  /* Code or read-only data that is identical to its file's contents.  */
  SP_MAPPING_IMAGE = 'p',

  /* The part of the stack below the frame of a captured call.  */
  SP_MAPPING_FREE_STACK = 'x'
};

struct sp_mapping
{
  uint64_t start, end;
  uint64_t offset; /* In FILE.  */
  int protection;  /* PROT_* flags.  */
  enum sp_mapping_kind kind;
  char *file; /* Null for an anonymous mapping.  */
};

struct sp_memory_map
{
  struct sp_mapping *mappings; /* Sorted by address.  */
  int n_mappings;
};

/* Replace MAP by the memory map of THREAD.  Read-only data is classified as
   SP_MAPPING_IMAGE only with USE_SMAPS, which is slower.  */
void sp_read_memory_map (struct sp_memory_map *map, pid_t thread,
                         bool use_smaps);
void sp_memory_map_free (struct sp_memory_map *map);

/* Return the mapping in MAP that contains ADDRESS, or null.  */
struct sp_mapping *sp_find_mapping (const struct sp_memory_map *map,
                                    uint64_t address);

/* Return the address at which MAP maps offset 0 of FILE, or 0.  */
uint64_t sp_find_load_address (const struct sp_memory_map *map,
                               const char *file);

#endif
