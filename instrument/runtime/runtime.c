/* SPDX-License-Identifier: 0BSD

   The base runtime of instrumented programs on x86-64 Linux.  Each module has
   its own copy.  At startup and after fork it maps a counter shard (shards.h)
   over the module's counters, so the kernel persists the counts however the
   process ends.  Each further thread gets a shard in the thread file
   (thread-shards.h).  If any step fails, the program runs on.  */

#include "attach.h"
#include "branch-predictor.h"
#include "counter-directory.h"
#include "entry-points.h"
#include "module.h"
#include "thread-identity.h"
#include "thread-shards.h"

/* The C library defines these, if the link has it.  */
extern void *__dso_handle __attribute__ ((weak, visibility ("hidden")));
__attribute__ ((weak)) int __register_atfork (void (*prepare) (void),
                                              void (*parent) (void),
                                              void (*child) (void),
                                              void *dso_handle);

enum
{
  /* The number of bytes, from the ELF header on, in a module's digest.  */
  HASHED_HEADER_SIZE = 1024
};

struct module module_state;
struct sp_process_state process_state;
struct thread_shard_table thread_shards;
unsigned char pattern_history_table[PATTERN_TABLE_SIZE];
char thread_window[THREAD_WINDOW_SIZE]
    __attribute__ ((aligned (SP_PAGE_SIZE)));

__attribute__ ((noinline)) void
register_thread_data (void *data, long size)
{
  long start = (long)data & -SP_PAGE_SIZE, end = (long)data + size;

  if (!module->thread_data_start || start < module->thread_data_start)
    module->thread_data_start = start;
  if (end > module->thread_data_end)
    module->thread_data_end = end;
}

/* The list is sorted by address, so that adjacent units need one mapping.  The
   search takes constant time if the addresses ascend or descend.  */
__attribute__ ((flatten)) void
register_unit (struct sp_unit *unit,
               const struct sp_unit_descriptor *descriptor,
               long long *counters)
{
  struct sp_unit *previous = module->last_registered_unit;
  struct sp_unit **link = previous && previous->counters < counters
                              ? &previous->next
                              : &module->units;
  const long size = descriptor->n_counters * sizeof *counters;

  while (*link && (*link)->counters < counters)
    link = &(*link)->next;
  *unit = (struct sp_unit){ *link, descriptor, counters };
  *link = module->last_registered_unit = unit;
  module->digest = combine_hash (module->digest, descriptor->digest);
  module->n_units++;
  module->text_size += descriptor->text_size;
  module->counters_size += size;
  module->n_slots += descriptor->n_slots;
  register_thread_data (counters, size);
}

void
register_context_map (void *map, long size)
{
  module->context_map = map;
  module->context_map_size = size;
}

/* Add the ELF headers to the module's digest.  They contain the segment sizes
   and the build ID, and so distinguish links of the same units in which the
   functions have different offsets.  */
static void
hash_elf_headers (void)
{
  for (int i = 0; __ehdr_start && i < HASHED_HEADER_SIZE; i++)
    module->digest = combine_hash (module->digest, __ehdr_start[i]);
}

/* Add the layout of a thread shard to the module's digest.  */
static void
hash_thread_data_layout (void)
{
  for (const struct sp_unit *unit = module->units; unit; unit = unit->next)
    module->digest = combine_hash (
        module->digest, (long)unit->counters - module->thread_data_start);
  module->digest = combine_hash (module->digest, get_thread_shard_size ());
}

void
add_thread_flags (int flags)
{
  module->thread_flags |= flags;
}

__attribute__ ((flatten, noinline)) void
handle_fork (void)
{
  const int process_id = syscall0 (SYS_getpid);

  /* If the kernel has not cleared the state, a thread of the parent may hold
     the lock.  */
  if (process_state.process_id && process_state.process_id != process_id)
    process_state.lock = 0;

  unsigned long signal_mask = lock_thread_shards ();
  if (process_state.process_id != process_id)
    {
      forget_parent_thread_shards ();
      set_process_key ();
      if (module->has_shard)
        attach_shard ();
      set_primary_thread ();
    }
  unlock_thread_shards (signal_mask);
}

__attribute__ ((flatten)) void
start_counting (void)
{
  if (module->is_started)
    return;
  set_process_key ();
  if (select_destination ())
    {
      hash_elf_headers ();
      hash_thread_data_layout ();
      module->has_shard = attach_shard ();
    }

  /* dlclose removes the handler by the handle.  */
  if (__register_atfork && &__dso_handle)
    __register_atfork (NULL, NULL, handle_fork, __dso_handle);
  syscall3 (SYS_madvise, (long)&process_state, sizeof process_state,
            MADV_WIPEONFORK);

  /* A link without getauxval is static, so this runs on the initial stack.  */
  module->initial_stack_address = __getauxval
                                      ? (long)__getauxval (AT_RANDOM)
                                      : (long)__builtin_frame_address (0);
  detect_thread_control_block ();
  set_primary_thread ();
  __atomic_store_n (&module->is_started, true, __ATOMIC_RELEASE);
}

/* This also runs at exit, during which other threads may go on counting.  */
__attribute__ ((flatten)) void
prepare_unloading (void)
{
  if (module->n_thread_shards * get_thread_shard_size () <= THREAD_WINDOW_SIZE)
    return;

  unsigned long signal_mask = lock_thread_shards ();
  release_thread_shards ();
  unlock_thread_shards (signal_mask);
}

/* Run that after the module's own destructors.  The entry is in the COMDAT
   group that embed.sed gives to this file.  */
__asm__ (
    ".pushsection .fini_array.00099, \"awG\", @fini_array, " SP_SYMBOL_PREFIX
    "runtime, comdat\n"
    ".balign 8\n"
    ".quad " SP_SYMBOL_PREPARE_UNLOADING "\n"
    ".popsection");

SLOW_PATH __attribute__ ((noinline)) void
handle_cache_miss (struct sp_find_offset_args *args)
{
  if (!process_state.process_id)
    handle_fork ();

  long thread_key = get_thread_key ();
  args->thread_offset = thread_key == module->primary_thread_key
                            ? 0
                            : get_thread_offset (thread_key);
}

/* While the cache is not enabled, every lookup calls this.  So it is apart
   from handle_cache_miss, which has many registers to save.  */
SLOW_PATH void
find_thread_offset (struct sp_find_offset_args *args)
{
  args->thread_offset = 0;
  if (!module->is_started
      || (process_state.process_id
          && find_in_cache (get_thread_key (), &args->thread_offset)))
    return;
  handle_cache_miss (args);
}

/* This is the Space-Saving algorithm of Metwally, Agrawal and El Abbadi: a new
   target evicts the least used slot, and is ranked as if it had also made that
   slot's calls.  So any target with over a quarter of all calls ends up in a
   slot, however late it first occurs, and up to four targets are counted
   exactly.  A race between threads that share SLOTS only credits a few calls
   to the wrong target.  */
void
count_call_target (struct sp_target_slot *slots, long long address,
                   int is_atomic)
{
  struct sp_target_slot *victim = slots;

#pragma GCC unroll 4
  for (int i = 0; i < SP_SLOTS_PER_CALL; i++)
    if (__builtin_expect (slots[i].address == address, 1))
      {
        if (__builtin_expect (is_atomic, 0))
          __atomic_fetch_add (&slots[i].count, 1, __ATOMIC_RELAXED);
        else
          slots[i].count++;
        return;
      }
  for (int i = 1; i < SP_SLOTS_PER_CALL; i++)
    if (slots[i].count + slots[i].evicted_count
        < victim->count + victim->evicted_count)
      victim = &slots[i];
  *victim = (struct sp_target_slot){ address, 1,
                                     victim->count + victim->evicted_count };
}

/* Threads share the pattern history table.  A race only makes the statistics
   inexact.  */
SLOW_PATH void
flush_branch_history (const struct sp_flush_history_args *args)
{
  /* Hash an offset, which does not depend on the load address.  */
  unsigned long offset
      = (unsigned long)args->counters - (unsigned long)pattern_history_table;

  count_batch (add_thread_offset (args->history, args->thread_offset),
               add_thread_offset (args->counters, args->thread_offset),
               offset * SP_FIBONACCI_MULTIPLIER >> 32);
}
