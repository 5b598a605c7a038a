/* SPDX-License-Identifier: 0BSD

   The per-module state of the runtime.  Part of runtime.c.  */

#ifndef SP_INSTRUMENT_RUNTIME_MODULE_H
#define SP_INSTRUMENT_RUNTIME_MODULE_H

#include "entry-points.h"
#include "thread-pointer.h"

#include <stdbool.h>

/* The linker defines this, if the ELF header is loaded.  */
extern const char __ehdr_start[] __attribute__ ((weak, visibility ("hidden")));

enum
{
  MAX_DIRECTORY_LENGTH = 4096,
  MAX_FILE_NAME_LENGTH = 64
};

struct module
{
  struct sp_unit *units, *last_registered_unit;
  unsigned long long digest; /* Of the units and the ELF headers.  */

  /* Sums over the units.  The sizes are in bytes.  */
  long n_units, text_size, counters_size, n_slots;

  /* The context map, or null, and the file that is mapped over it.  */
  void *context_map;
  long context_map_size;
  unsigned long long context_map_inode;

  /* The range of addresses of which each thread has a copy.  */
  long thread_data_start, thread_data_end;

  bool is_started; /* True once start_counting has returned.  */
  bool has_shard;  /* True once a shard is mapped over the counters.  */

  /* The thread file: its usable size, the number of its shards that this
     process has mapped, and 0 or the negated errno value of its attachment. */
  long thread_file_size, n_thread_shards, thread_file_error;

  int thread_flags; /* Of enum sp_thread_flags.  */

  /* True if the thread pointer is usable, and if its control block has the
     thread ID where glibc keeps it.  */
  bool has_thread_pointer, has_thread_id;

  /* The key of the primary thread, and an address in its stack.  */
  long primary_thread_key, primary_stack_address;

  /* An address near the top of the stack on which the program started.  */
  long initial_stack_address;

  long long process_key; /* As in sp_address_record.  */

  /* The process that opens the files for this one, or 0.  */
  long recorder_pid;

  /* PATH holds the counter directory with a trailing slash, which is
     DIRECTORY_LENGTH bytes long, and then the last file name built.  */
  int directory_length;
  char path[MAX_DIRECTORY_LENGTH + MAX_FILE_NAME_LENGTH];
};

extern struct module module_state __asm__ (SP_SYMBOL_MODULE_STATE) HIDDEN;

extern struct sp_process_state
    process_state __asm__ (SP_SYMBOL_PROCESS_STATE) HIDDEN;

static struct module *const module = &module_state;

static unsigned long long
combine_hash (unsigned long long hash, unsigned long long value)
{
  hash = (hash ^ value) * SP_FIBONACCI_MULTIPLIER;
  return hash ^ hash >> 32;
}

#endif
