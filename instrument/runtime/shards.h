/* SPDX-License-Identifier: 0BSD

   The counter shards of primary threads.  Part of runtime.c.

   One process at a time holds a shard, and the next one continues from the
   counts that it left.  So processes never race on a counter, and the number
   of files depends on how many run concurrently, not on how many have run.

   A shard contains, in order: the counters of the units; the mapping record of
   its last process; room for a sharing record; a hash table of address
   records; and the address records that are not in that table.  Unless stated
   otherwise, the functions here return 0 or a negated errno value.  */

#ifndef SP_INSTRUMENT_RUNTIME_SHARDS_H
#define SP_INSTRUMENT_RUNTIME_SHARDS_H

#include "counter-directory.h"
#include "files.h"
#include "module.h"

#include <sys/file.h>

enum
{
  /* Enough to reach shard numbers in the millions.  */
  MAX_SHARD_ATTEMPTS = 400,

  /* The maximum probe sequence length in the table of address records.  */
  MAX_RECORD_PROBES = 16,

  /* A process key has the process ID from this bit up.  The lower bits hash an
     address, to distinguish earlier processes with the same ID.  */
  PID_SHIFT = 40
};

struct shard
{
  long number, fd, size;

  /* Pointers into a temporary mapping of the file.  */
  long long *counters;
  struct sp_address_record *last_mapping, *record_table;
};

static long
get_record_table_length (void)
{
  return module->n_slots + 4 * MAX_RECORD_PROBES;
}

static long
get_min_shard_size (void)
{
  return module->counters_size
         + (SP_SHARING_RECORD_INDEX + 1 + get_record_table_length ())
               * sizeof (struct sp_address_record);
}

static void
set_process_key (void)
{
  module->process_key
      = syscall0 (SYS_getpid) << PID_SHIFT
        | combine_hash (0, (long)&__environ) >> (64 - PID_SHIFT);
}

/* Lock the shard FD and return true, unless another process holds it.  An
   flock lasts as long as the file's mappings, except on overlayfs; so the
   shard's last process must also have ended, or have become this one by
   exec.  */
static bool
try_lock_shard (long fd)
{
  long long process_key = 0;

  if (syscall3 (SYS_flock, fd, LOCK_EX | LOCK_NB, 0) == -EWOULDBLOCK)
    return false;
  syscall6 (SYS_pread64, fd, (long)&process_key, sizeof process_key,
            module->counters_size, 0, 0);

  long pid = process_key >> PID_SHIFT;
  return pid <= 0 || pid == syscall0 (SYS_getpid)
         || syscall3 (SYS_kill, pid, 0, 0) == -ESRCH;
}

/* Open and lock a free shard, and set the number and the descriptor of SHARD.
   The stride grows with the shard number and depends on the process ID, so
   that N concurrent processes do not each try N shards.  */
static long
open_free_shard (struct shard *shard)
{
  unsigned long number = 0, pid = syscall0 (SYS_getpid);

  for (int i = 0; i < MAX_SHARD_ATTEMPTS; i++)
    {
      long fd = open_module_file (number, SP_SHARD_SUFFIX);

      if (fd >= 0 ? try_lock_shard (fd) : fd != -EEXIST)
        {
          shard->number = number;
          shard->fd = fd;
          return fd < 0 ? fd : 0;
        }
      if (fd >= 0)
        syscall3 (SYS_close, fd, 0, 0);
      number += 1 + combine_hash (pid, number) % (number / 8 + 1);
    }
  return -EBUSY;
}

/* Extend SHARD to the minimum size, and map it at a temporary address.  */
static long
map_shard (struct shard *shard)
{
  long min_size = get_min_shard_size ();

  shard->size = extend_file (shard->fd, min_size);
  if (shard->size < 0)
    return shard->size;
  shard->size -= (shard->size - min_size) % sizeof (struct sp_address_record);

  long address = syscall6 (SYS_mmap, 0, min_size, PROT_READ | PROT_WRITE,
                           MAP_SHARED, shard->fd, 0);
  if (address < 0)
    return address;
  shard->counters = (long long *)address;
  shard->last_mapping
      = (struct sp_address_record *)(address + module->counters_size);
  shard->record_table = shard->last_mapping + SP_SHARING_RECORD_INDEX + 1;
  return 0;
}

static long
append_record (struct shard *shard, const struct sp_address_record *record)
{
  long error
      = write_at_offset (shard->fd, record, sizeof *record, shard->size);

  shard->size += error ? 0 : sizeof *record;
  return error;
}

/* Save SLOT, which is at COUNTER_INDEX, in SHARD as an address record of the
   process with MAPPING.  Targets within the module accumulate in the hash
   table; any other target appends a record for each process.  */
static long
save_slot (struct shard *shard, const struct sp_address_record *mapping,
           long counter_index, const struct sp_target_slot *slot)
{
  long long offset = slot->address - mapping->address;

  if (offset > 0 && offset < mapping->count)
    for (int i = 0; i < MAX_RECORD_PROBES; i++)
      {
        struct sp_address_record *record
            = &shard->record_table[combine_hash (
                                       combine_hash (i, counter_index), offset)
                                   % get_record_table_length ()];

        if (record->address == 0)
          *record = (struct sp_address_record){ 0, counter_index, offset, 0 };
        if (record->counter_index == counter_index
            && record->address == offset)
          {
            record->count += slot->count;
            return 0;
          }
      }
  return append_record (
      shard, &(struct sp_address_record){ mapping->process_key, counter_index,
                                          slot->address, slot->count });
}

/* Save in SHARD, and clear, the target slots of the thread shard at
   THREAD_OFFSET, or those of SHARD itself if that is 0.  Their addresses
   belong to the process with MAPPING and are meaningless in this one.  */
static long
flush_target_slots (struct shard *shard,
                    const struct sp_address_record *mapping,
                    long thread_offset)
{
  long first_counter = 0, error = 0;

  for (const struct sp_unit *unit = module->units; unit; unit = unit->next)
    {
      long long *counters
          = thread_offset ? (long long *)((long)unit->counters + thread_offset)
                          : shard->counters + first_counter;

      for (unsigned long i = 0; i < unit->descriptor->n_slots && !error; i++)
        {
          long index = unit->descriptor->slots[i];
          struct sp_target_slot *slot
              = (struct sp_target_slot *)(counters + index);

          if (slot->address
              && !(error
                   = save_slot (shard, mapping, first_counter + index, slot)))
            *slot = (struct sp_target_slot){ 0, 0, 0 };
        }
      first_counter += unit->descriptor->n_counters;
    }
  return error;
}

static long long *
get_counters_end (const struct sp_unit *unit)
{
  return unit->counters + unit->descriptor->n_counters;
}

/* Add to SHARD the counts of ifunc resolvers, which ran before the
   constructors.  */
static void
add_early_counts (struct shard *shard)
{
  long long *counters = shard->counters;

  for (const struct sp_unit *unit = module->units; unit; unit = unit->next)
    {
      long n_counters = unit->descriptor->n_counters;

      if (unit->descriptor->digest != SP_CONTEXT_TABLE_DIGEST)
        for (long i = 0; i < n_counters; i++)
          if (unit->counters[i])
            counters[i] += unit->counters[i];
      counters += n_counters;
    }
}

/* Return the mapping record of this process.  */
static struct sp_address_record
make_mapping_record (void)
{
  long long load_address = (long long)__ehdr_start;

  return (struct sp_address_record){ module->process_key, SP_MAPPING_RECORD,
                                     load_address,
                                     (long long)module - load_address };
}

/* Make this process the last process of SHARD, and map SHARD over the counters
   of the units.  */
static long
remap_counters (struct shard *shard)
{
  long file_offset = 0;

  *shard->last_mapping = make_mapping_record ();
  if (!module->is_started)
    add_early_counts (shard);
  for (const struct sp_unit *unit = module->units; unit; unit = unit->next)
    {
      long start = (long)unit->counters;

      while (unit->next && unit->next->counters == get_counters_end (unit))
        unit = unit->next;

      long size = (long)get_counters_end (unit) - start;
      long result = syscall6 (SYS_mmap, start, size, PROT_READ | PROT_WRITE,
                              MAP_SHARED | MAP_FIXED, shard->fd, file_offset);
      if (result < 0)
        return result;
      file_offset += size;
    }
  return 0;
}

#endif
