/* SPDX-License-Identifier: 0BSD

   The thread file, which holds the shards of the threads other than the
   primary one.  Part of runtime.c.

   A new thread may be unable to open a file, or be killed for trying.  So a
   process opens a sparse file together with its primary shard, and maps the
   start of that file over an array of the module.  A thread then needs only
   system calls that pthread_create and malloc also make: it allocates the disk
   blocks of a shard by page faults and, if the shard is beyond the array,
   extends the mapping with mremap.

   The lock of the primary shard covers the thread file too.  Unless stated
   otherwise, the functions here return 0 or a negated errno value.  */

#ifndef SP_INSTRUMENT_RUNTIME_THREAD_FILE_H
#define SP_INSTRUMENT_RUNTIME_THREAD_FILE_H

#include "counter-directory.h"
#include "files.h"
#include "module.h"
#include "shards.h"

#include <linux/mman.h>
#include <signal.h>
#include <stddef.h>

enum
{
  /* The limits of a thread file.  The first keeps the program from reaching
     the kernel's limit on mappings.  */
  MAX_THREAD_SHARDS = 1 << 12,
  MAX_THREAD_FILE_SIZE = 1 << 30,

  THREAD_WINDOW_SIZE = 2 << 20
};

/* The start of the thread file.  It is part of the module, so dlclose unmaps
   it.  In a process that is not counted, it is ordinary memory.  */
extern char
    thread_window[THREAD_WINDOW_SIZE] __asm__ (SP_SYMBOL_THREAD_WINDOW) HIDDEN;

static long
round_up_to_page (long size)
{
  return (size + SP_PAGE_SIZE - 1) & -SP_PAGE_SIZE;
}

static long
get_thread_header_size (void)
{
  return round_up_to_page (sizeof (struct sp_thread_shard_header)
                           + module->n_units * sizeof (long long));
}

static long
get_thread_shard_size (void)
{
  return get_thread_header_size ()
         + round_up_to_page (module->thread_data_end
                             - module->thread_data_start);
}

/* Return the thread offset of the shard that is mapped at ADDRESS.  */
static long
get_shard_thread_offset (long address)
{
  return address + get_thread_header_size () - module->thread_data_start;
}

/* Save and clear the target slots of the shard at POSITION in the thread file
   FD.  The address records go to PRIMARY.  */
static long
flush_thread_shard (struct shard *primary, long fd, long position)
{
  long address = syscall6 (SYS_mmap, 0, get_thread_shard_size (),
                           PROT_READ | PROT_WRITE, MAP_SHARED, fd, position);
  struct sp_thread_shard_header *header = (void *)address;

  if (address < 0)
    return address;

  long error = flush_target_slots (primary, &header->mapping,
                                   get_shard_thread_offset (address));
  if (!error)
    header->mapping.process_key = 0;
  syscall3 (SYS_munmap, address, get_thread_shard_size (), 0);
  return error;
}

/* Flush the shards that the last process used in FD, which has FILE_SIZE
   bytes.  They are a prefix of the file, and remain one if this is
   interrupted.  */
static long
flush_thread_file (struct shard *primary, long fd, long file_size)
{
  const long size = get_thread_shard_size ();
  long position = 0, error = 0;

  for (; position + size <= file_size; position += size)
    {
      long long process_key = 0;

      syscall6 (SYS_pread64, fd, (long)&process_key, sizeof process_key,
                position + offsetof (struct sp_thread_shard_header, mapping),
                0, 0);
      if (!process_key)
        break;
    }
  while (!error && position > 0)
    error = flush_thread_shard (primary, fd, position -= size);
  return error;
}

/* Flush, extend and map the thread file FD of PRIMARY.  */
static long
map_thread_file (struct shard *primary, long fd)
{
  const long old_size = syscall3 (SYS_lseek, fd, 0, SEEK_END);
  unsigned long size = MAX_THREAD_SHARDS * get_thread_shard_size ();
  unsigned long size_limit = get_file_size_limit () & -SP_PAGE_SIZE;
  long result = flush_thread_file (primary, fd, old_size);

  size = size < MAX_THREAD_FILE_SIZE ? size : MAX_THREAD_FILE_SIZE;
  size = size < size_limit ? size : size_limit;
  if (!result && old_size < (long)size)
    result = syscall3 (SYS_ftruncate, fd, size, 0);
  if (!result)
    result = syscall6 (SYS_mmap, (long)thread_window,
                       size < THREAD_WINDOW_SIZE ? size : THREAD_WINDOW_SIZE,
                       PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, fd, 0);
  module->thread_file_size = size;
  return result < 0 ? result : 0;
}

/* Attach the thread file of PRIMARY, which is locked and mapped.  */
static long
attach_thread_file (struct shard *primary)
{
  long fd = open_module_file (primary->number,
                              SP_SHARD_SUFFIX SP_THREAD_FILE_SUFFIX);

  if (fd < 0)
    return fd;

  long error = map_thread_file (primary, fd);
  syscall3 (SYS_close, fd, 0, 0);
  return error;
}

/* Return the address of the SIZE bytes at POSITION in the thread file, or a
   negated errno value.  With an old size of 0, mremap copies a mapping.  */
static long
map_thread_shard (long position, long size)
{
  if (position + size <= THREAD_WINDOW_SIZE)
    return (long)thread_window + position;
  if (!module->has_shard)
    return syscall6 (SYS_mmap, 0, size, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);

  long address = syscall6 (SYS_mremap, (long)thread_window, 0, position + size,
                           MREMAP_MAYMOVE, 0, 0);
  if (address < 0)
    return address;
  if (position > 0)
    syscall3 (SYS_munmap, address, position, 0);
  return address + position;
}

/* Unmap the shard at ADDRESS and return true, unless it is in the window.  */
static bool
unmap_thread_shard (long address)
{
  if ((unsigned long)address - (long)thread_window < THREAD_WINDOW_SIZE)
    return false;
  syscall3 (SYS_munmap, address, get_thread_shard_size (), 0);
  return true;
}

/* Allocate the disk block of the page that contains *WORD, and clear *WORD.
   Return true on success.  Where a store would raise SIGBUS, a system call
   that stores a result fails instead.  */
static bool
allocate_page (long long *word)
{
  if (syscall6 (SYS_rt_sigprocmask, SIG_BLOCK, 0, (long)word, sizeof *word, 0,
                0))
    return false;
  *word = 0;
  return true;
}

/* Allocate the disk blocks of the shard with HEADER, unless an earlier process
   has done so.  Return true on success.  */
static bool
allocate_thread_shard (struct sp_thread_shard_header *header)
{
  const long size = get_thread_shard_size ();

  if (!allocate_page (&header->scratch))
    return false;
  if (header->size == size)
    return true;
  for (long offset = SP_PAGE_SIZE; offset < size; offset += SP_PAGE_SIZE)
    if (!allocate_page ((long long *)((char *)header + offset)))
      {
        /* Release the disk space, which the program may need.  */
        syscall3 (SYS_madvise, (long)header, size, MADV_REMOVE);
        return false;
      }
  return true;
}

/* Describe the shard in its HEADER, and clear the private data of an earlier
   process, which lies between and around the counters.  */
static void
initialize_thread_shard (struct sp_thread_shard_header *header)
{
  const long thread_offset = get_shard_thread_offset ((long)header);
  long long *word = (long long *)(module->thread_data_start + thread_offset);
  long long *unit_offset = header->unit_offsets;

  for (const struct sp_unit *unit = module->units; unit; unit = unit->next)
    {
      const long counters = (long)unit->counters + thread_offset;

      *unit_offset++ = counters - (long)header;
      while ((long)word < counters)
        *word++ = 0;
      word += unit->descriptor->n_counters;
    }
  while ((long)word < module->thread_data_end + thread_offset)
    *word++ = 0;
  header->mapping = make_mapping_record ();
  __atomic_store_n (&header->size, get_thread_shard_size (), __ATOMIC_RELEASE);
}

/* Return the address of the next unused shard, ready for counting, or a
   negated errno value.  */
static long
create_thread_shard (void)
{
  const long size = get_thread_shard_size (),
             position = module->n_thread_shards * size;

  if (module->n_thread_shards == MAX_THREAD_SHARDS)
    return -EAGAIN;
  if (module->has_shard && module->thread_file_error)
    return module->thread_file_error;
  if (module->has_shard && position + size > module->thread_file_size)
    return -EFBIG;

  long address = map_thread_shard (position, size);
  if (address < 0)
    return address;
  if (module->has_shard)
    {
      if (!allocate_thread_shard ((void *)address))
        {
          unmap_thread_shard (address);
          return -ENOSPC;
        }
      initialize_thread_shard ((void *)address);
    }
  module->n_thread_shards++;
  return address;
}

#endif
