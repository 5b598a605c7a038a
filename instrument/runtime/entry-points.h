/* SPDX-License-Identifier: 0BSD

   The runtime's external functions, which instrumented code and the other
   parts of the runtime call.  Only the runtime includes this header; the
   plugin refers to the functions by the names in symbols.h.

   The runtime has three parts, each compiled to assembly that the plugin
   pastes into a unit: runtime.c and, for instrument=context, contexts.c and
   behavior.c.  All their static functions must be inlined, because a local
   symbol could collide with one of the unit's own.  */

#ifndef SP_INSTRUMENT_RUNTIME_ENTRY_POINTS_H
#define SP_INSTRUMENT_RUNTIME_ENTRY_POINTS_H

#include "behavior.h"
#include "contexts.h"
#include "runtime.h"
#include "symbols.h"
#include "threads.h"

#include <stdbool.h>
#include <stddef.h>

#define HIDDEN __attribute__ ((visibility ("hidden")))

/* Return a thread's copy of the static ADDRESS, or null if that is null.  */
static inline void *
add_thread_offset (void *address, long thread_offset)
{
  return address ? (char *)address + thread_offset : NULL;
}

/* Add a unit with DESCRIPTOR and COUNTERS to the module.  UNIT is storage for
   the list node.  The first constructor of each unit calls this.  */
void register_unit (struct sp_unit *unit,
                    const struct sp_unit_descriptor *descriptor,
                    long long *counters) __asm__ (SP_SYMBOL_REGISTER_UNIT);

/* Arrange for all processes of the module to share the SIZE bytes at MAP,
   which must be whole pages and still zero.  */
void register_context_map (void *map,
                           long size) __asm__ (SP_SYMBOL_REGISTER_CONTEXT_MAP);

/* Attach a counter shard, unless that was done.  The second constructor of
   each unit calls this, when all units of the module are registered.  */
void start_counting (void) __asm__ (SP_SYMBOL_START_COUNTING);

/* Map a free shard over the counters, and attach its thread file.  On failure,
   report it and return false.  A forked child then counts in the shard of its
   parent.  */
bool attach_shard (void) __asm__ (SP_SYMBOL_ATTACH_SHARD) HIDDEN;

/* Give each thread a copy of the SIZE bytes at DATA, which start as zeros.  */
void register_thread_data (void *data, long size) __asm__ (
    SP_SYMBOL_REGISTER_THREAD_DATA) HIDDEN;

/* Add FLAGS, of enum sp_thread_flags, to those of the module.  This must
   precede start_counting.  */
void add_thread_flags (int flags) __asm__ (SP_SYMBOL_ADD_THREAD_FLAGS);

/* Give a child process a counter shard of its own, unless that was done.  This
   is the fork handler of the child.  */
void handle_fork (void) __asm__ (SP_SYMBOL_HANDLE_FORK) HIDDEN;

/* Release the shards of exited threads, which dlclose would leave mapped.
   This is the last destructor of the module.  */
void prepare_unloading (void) __asm__ (SP_SYMBOL_PREPARE_UNLOADING) HIDDEN;

/* Count a call to ADDRESS in the SLOTS of an indirect call, atomically if
   IS_ATOMIC.  */
void count_call_target (struct sp_target_slot *slots, long long address,
                        int is_atomic) __asm__ (SP_SYMBOL_COUNT_CALL_TARGET);

/* Register the context table, which has DESCRIPTOR, and the context map,
   unless another unit has done so.  */
void
register_context_table (const struct sp_unit_descriptor *descriptor) __asm__ (
    SP_SYMBOL_REGISTER_CONTEXT_TABLE);

/* Return the call state of the current thread.  */
struct sp_call_state *get_call_state (void) __asm__ (SP_SYMBOL_GET_CALL_STATE);

/* The slow paths of the code that the plugin inserts.  Each takes the address
   of an argument block on the stack and preserves all registers, so that a
   leaf function remains a leaf.  */

#define SLOW_PATH __attribute__ ((flatten, no_caller_saved_registers))

/* Find the thread offset (threads.h) after an inline lookup has failed.  */
SLOW_PATH void find_thread_offset (struct sp_find_offset_args *args) __asm__ (
    SP_SYMBOL_FIND_THREAD_OFFSET);

/* The part of find_thread_offset for a thread that is not in the cache.  */
SLOW_PATH void handle_cache_miss (struct sp_find_offset_args *args) __asm__ (
    SP_SYMBOL_HANDLE_CACHE_MISS) HIDDEN;

/* Allocate a call state for a thread that has none.  */
SLOW_PATH void
allocate_call_state (struct sp_allocate_state_args *args) __asm__ (
    SP_SYMBOL_ALLOCATE_CALL_STATE);

/* Find the context of a function on entry, after a miss in the site cache or
   when the call's tick made its clock expire.  */
SLOW_PATH void resolve_context (struct sp_resolve_context_args *args) __asm__ (
    SP_SYMBOL_RESOLVE_CONTEXT);

/* Start the next quantum of an expired clock, and take a snapshot of the
   function's counters if one is due.  */
SLOW_PATH void reload_clock (const struct sp_reload_clock_args *args) __asm__ (
    SP_SYMBOL_RELOAD_CLOCK) HIDDEN;

/* Add the outcomes in a full branch history to the branch's counters.  */
SLOW_PATH void
flush_branch_history (const struct sp_flush_history_args *args) __asm__ (
    SP_SYMBOL_FLUSH_BRANCH_HISTORY);

#endif
