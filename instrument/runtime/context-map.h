/* SPDX-License-Identifier: 0BSD

   Lookup and insertion in the context map, for contexts.c and behavior.c.

   Insertion is lock-free and entries never move, so threads, signal handlers
   and processes can share the map.  It is a file and may be corrupt.  Memory
   safety rests on two facts: every 16-bit entry index is within bounds, and
   only get_entry_counters derives an address from any other member.  */

#ifndef SP_INSTRUMENT_RUNTIME_CONTEXT_MAP_H
#define SP_INSTRUMENT_RUNTIME_CONTEXT_MAP_H

#include "contexts.h"
#include "entry-points.h"

#include <stddef.h>

enum
{
  /* The maximum length of a probe sequence.  */
  MAX_BUCKET_PROBES = 16,

  /* Load limits: an insertion fails if more than this many eighths of the
     entries or of the context table would be in use.  */
  NO_INSERT = 0,
  SNAPSHOT_LOAD_LIMIT = 6,
  CONTEXT_LOAD_LIMIT = 7,
  FULL_LOAD = 8
};

extern struct sp_context_map
    context_map __asm__ (SP_SYMBOL_CONTEXT_MAP) HIDDEN;
extern long long context_table[SP_CONTEXT_TABLE_LENGTH] __asm__ (
    SP_SYMBOL_CONTEXT_TABLE) HIDDEN;

/* True once the map is registered.  An ifunc resolver may run earlier, and
   must not insert, because the map's file will replace its contents.  */
extern char context_map_ready __asm__ (SP_SYMBOL_CONTEXT_MAP_READY) HIDDEN;

static struct sp_context_entry *const entries = context_map.entries;

/* Return the counters of the entry with INDEX, or null if the entry is invalid
   or does not have N_COUNTERS.  */
static inline long long *
get_entry_counters (unsigned index, unsigned long n_counters)
{
  const struct sp_context_entry entry = entries[index];

  /* Force the use of the copy: another process may change the original after
     the check.  */
  __asm__ ("" ::: "memory");
  return sp_valid_context_entry_p (&entry) && entry.n_counters == n_counters
             ? &context_table[entry.first_counter]
             : NULL;
}

/* Atomically add SIZE to *USED and return the sum, or return 0 if the sum
   exceeds LIMIT.  */
static inline unsigned
bump_allocate (unsigned *used, unsigned long size, unsigned limit)
{
  if (*used + size > limit)
    return 0;

  unsigned end = __atomic_add_fetch (used, size, __ATOMIC_RELAXED);
  return end <= limit ? end : 0;
}

/* Allocate a copy of KEY and its counters.  Return the entry index, or 0 if
   that would exceed LOAD_LIMIT.  */
static inline unsigned
allocate_entry (const struct sp_context_entry *key, unsigned load_limit)
{
  const unsigned max_entries
      = (SP_CONTEXT_MAP_ENTRIES - 1) * load_limit / FULL_LOAD;
  unsigned counters_end
      = entries[0].n_counters < max_entries
            ? bump_allocate (&entries[0].first_counter, key->n_counters,
                             SP_CONTEXT_TABLE_LENGTH / FULL_LOAD * load_limit)
            : 0;
  unsigned index = counters_end
                       ? bump_allocate (&entries[0].n_counters, 1, max_entries)
                       : 0;

  if (index)
    {
      entries[index] = *key;
      entries[index].first_counter = counters_end - key->n_counters;
      entries[index].checksum = sp_compute_entry_checksum (&entries[index]);
    }
  return index;
}

/* Return bucket number PROBE in the probe sequence of KEY.  */
static inline unsigned short *
get_bucket (const struct sp_context_entry *key, int probe)
{
  unsigned long long hash
      = (key->context_id ^ (key->function_id + key->n_counters))
            * SP_FIBONACCI_MULTIPLIER
        >> (64 - SP_ANCHOR_BITS - 1);

  return &context_map.buckets[(hash + probe) % SP_CONTEXT_MAP_BUCKETS];
}

/* Return the index of the entry that equals KEY, or 0.  A missing entry is
   inserted if LOAD_LIMIT allows it, and then added to the list of HEAD unless
   HEAD is null.  */
static inline unsigned
find_entry (const struct sp_context_entry *key, unsigned load_limit,
            struct sp_context_entry *head)
{
  for (int i = 0; i < MAX_BUCKET_PROBES; i++)
    {
      unsigned short *bucket = get_bucket (key, i);
      unsigned short index = __atomic_load_n (bucket, __ATOMIC_ACQUIRE);

      if (!index)
        {
          unsigned short new_index
              = load_limit ? allocate_entry (key, load_limit) : 0;

          if (new_index && head)
            entries[new_index].next = __atomic_exchange_n (
                &head->next, new_index, __ATOMIC_RELAXED);
          if (!new_index
              || __atomic_compare_exchange_n (bucket, &index, new_index, 0,
                                              __ATOMIC_ACQ_REL,
                                              __ATOMIC_ACQUIRE))
            return new_index;
        }
      if (entries[index].context_id == key->context_id
          && entries[index].function_id == key->function_id
          && entries[index].n_counters == key->n_counters)
        return index;
    }
  return 0;
}

/* Like find_entry, for the SP_UNKNOWN_CONTEXT entry with FUNCTION_ID and
   N_COUNTERS.  */
static inline unsigned
find_unknown_context_entry (unsigned long long function_id,
                            unsigned n_counters, unsigned load_limit)
{
  struct sp_context_entry key = { .context_id = SP_UNKNOWN_CONTEXT,
                                  .function_id = function_id,
                                  .n_counters = n_counters };

  return find_entry (&key, load_limit, NULL);
}

#endif
