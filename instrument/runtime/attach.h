/* SPDX-License-Identifier: 0BSD

   Attachment of a counter shard, with the other files that it needs, and the
   reports of a failure.  Part of runtime.c.  */

#ifndef SP_INSTRUMENT_RUNTIME_ATTACH_H
#define SP_INSTRUMENT_RUNTIME_ATTACH_H

#include "counter-directory.h"
#include "entry-points.h"
#include "files.h"
#include "module.h"
#include "shards.h"
#include "thread-file.h"

#include <linux/mman.h>

/* Write the metadata of the units, unless the file is complete.  Racing
   processes write the same bytes in the same order, so the file size shows
   that.  Return 0, or a negated errno value.  */
static long
write_unit_metadata (void)
{
  long offset = 0, error = 0, fd = open_module_file (0, SP_UNITS_SUFFIX);

  if (fd < 0)
    return fd;

  long file_size = syscall3 (SYS_lseek, fd, 0, SEEK_END);
  for (const struct sp_unit *unit = module->units;
       unit && !error && file_size < module->text_size; unit = unit->next)
    {
      const struct sp_unit_descriptor *descriptor = unit->descriptor;

      error = write_at_offset (fd, descriptor->slots + descriptor->n_slots,
                               descriptor->text_size, offset);
      offset += descriptor->text_size;
    }
  syscall3 (SYS_close, fd, 0, 0);
  return error;
}

/* Map FD over the context map.  Return a negated errno value on failure.  */
static long
remap_context_map (long fd)
{
  while (syscall3 (SYS_flock, fd, LOCK_EX, 0) == -EINTR)
    ;

  long result = extend_file (fd, module->context_map_size);
  syscall3 (SYS_flock, fd, LOCK_UN, 0);
  return result < 0
             ? result
             : syscall6 (SYS_mmap, (long)module->context_map,
                         module->context_map_size, PROT_READ | PROT_WRITE,
                         MAP_SHARED | MAP_FIXED, fd, 0);
}

/* Share the context map with the module's other processes.  The map defines
   the layout of the context table, so a forked child fails if the file is no
   longer the one that its parent mapped.  Return 0, or a negated errno
   value.  */
static long
attach_context_map (void)
{
  long fd = open_module_file (0, SP_CONTEXT_MAP_SUFFIX);
  struct stat status;

  if (fd < 0)
    return fd;
  status.st_ino = 0;
  syscall3 (SYS_fstat, fd, (long)&status, 0);

  long result = !module->is_started ? remap_context_map (fd)
                : status.st_ino == module->context_map_inode ? 0
                                                             : -ESTALE;
  if (!module->is_started)
    module->context_map_inode = status.st_ino;
  syscall3 (SYS_close, fd, 0, 0);
  return result < 0 ? result : 0;
}

/* Make one attempt at attach_shard.  Return 0, or a negated errno value.  */
static long
try_attach_shard (void)
{
  struct shard shard;
  long error = write_unit_metadata ();

  if (!error && module->context_map)
    error = attach_context_map ();
  if (error || (error = open_free_shard (&shard)))
    return error;
  error = map_shard (&shard);
  if (!error)
    {
      if (shard.last_mapping->process_key
          && !(error = append_record (&shard, shard.last_mapping)))
        error = flush_target_slots (&shard, shard.last_mapping, 0);
      if (!error)
        error = remap_counters (&shard);
      if (!error)
        module->thread_file_error = attach_thread_file (&shard);
      syscall3 (SYS_munmap, (long)shard.counters, get_min_shard_size (), 0);
    }
  syscall3 (SYS_close, shard.fd, 0, 0);
  return error;
}

/* Mark that this process is not counted, because of the errno value
   ERROR_NUMBER.  */
static void
create_loss_marker (long error_number)
{
  if (module->recorder_pid)
    syscall3 (SYS_close, open_module_file (error_number, SP_LOST_SUFFIX), 0,
              0);
  else
    syscall3 (SYS_mknod, build_file_path (error_number, SP_LOST_SUFFIX),
              S_IFREG | S_IRUSR | S_IWUSR, 0);
}

/* Add a sharing record with ERROR_NUMBER to the primary shard.  No file may be
   accessible, so this reaches the record table through a copy of the mapping
   of the last counters, extended by one page.  */
static void
add_sharing_record (long error_number)
{
  const struct sp_unit *unit = module->units;
  const long size = 2L * SP_PAGE_SIZE;

  while (unit->next)
    unit = unit->next;

  long address
      = syscall6 (SYS_mremap, (long)get_counters_end (unit) - SP_PAGE_SIZE, 0,
                  size, MREMAP_MAYMOVE, 0, 0);
  if (address < 0)
    return;

  struct sp_address_record *record
      = (struct sp_address_record *)(address + SP_PAGE_SIZE);
  record[SP_SHARING_RECORD_INDEX]
      = (struct sp_address_record){ 0, SP_SHARING_RECORD, 0, error_number };
  syscall3 (SYS_munmap, address, size, 0);
}

__attribute__ ((flatten, noinline)) bool
attach_shard (void)
{
  long error;

  /* After a change of user, the directory may be inaccessible.  Retry through
     a recorder.  */
  do
    error = try_attach_shard ();
  while (error == -EACCES && !module->recorder_pid && !owns_directory_p ()
         && (module->recorder_pid = find_recorder (false)));

  if (!error)
    return true;
  module->thread_file_error = error;
  if (module->has_shard)
    add_sharing_record (-error);
  else
    create_loss_marker (-error);
  return false;
}

#endif
