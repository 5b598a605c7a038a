/* SPDX-License-Identifier: 0BSD

   The calling context encoding, and the data structures that instrumented
   code, the runtime and the decoder share for it.

   A context is a bit string, as in Valence (Zhou et al., 2019): each call
   appends the prefix code of its call site.  Codes are assigned per function
   (instrument/context-encoding.h), so each unit is encoded independently.  A
   context ID is one 64-bit word that holds an anchor and the path from that
   anchor.  A function starts a new path, anchored at its own entry in the
   context map, if the call site does not name it or if its codes would not fit
   in the word.

   The context map assigns each pair of a context ID and a function a range of
   counters in the context table.  All processes of a module share the map, so
   the active frames of a forked child remain valid.  Each counter shard has
   its own table; a probe adds its thread offset to the address of a counter.

   A process computes each context ID only once.  It stores the ID in a node of
   a calling context tree, with one cache for each call site of the function
   that records the last callee and that callee's node.  */

#ifndef SP_INSTRUMENT_RUNTIME_CONTEXTS_H
#define SP_INSTRUMENT_RUNTIME_CONTEXTS_H

#include "behavior.h"
#include "runtime.h"

/* The high bits of a context ID are the entry index of its anchor, and the low
   bits are the path.  A path and a call site's code both begin with a sentinel
   1 bit, which gives their length.  */
#define SP_ANCHOR_BITS 16
#define SP_PATH_BITS (64 - SP_ANCHOR_BITS)
#define SP_PATH_MASK ((1ULL << SP_PATH_BITS) - 1)

/* A function with more call sites than this does not track its context.  */
#define SP_MAX_SITES (1 << 16)

/* Return the number of bits that follow the sentinel bit of CODE.  */
static inline int
sp_code_length (unsigned long long code)
{
  return 63 - __builtin_clzll (code | 1);
}

/* The context IDs of a thread's outermost function, and of a function whose
   callers were dropped.  Neither has an anchor.  */
#define SP_ROOT_CONTEXT 0ULL
#define SP_UNKNOWN_CONTEXT 1ULL

/* An inline cache for one call site in one context.  If the last callee was
   the function with SIGNATURE, then OFFSET bytes from this structure are the
   site caches of its node, which the address of its counters precedes; or its
   counters themselves, if it has no call sites.  Both members are loaded and
   stored in one access.  */
struct sp_site_cache
{
  unsigned signature;
  int offset;
} __attribute__ ((aligned (8)));

/* The per-thread state by which a caller passes its context to the callee.  */
struct sp_call_state
{
  /* The cache of the call site that is executing.  */
  struct sp_site_cache *site_cache;

  /* The sp_truncate_function_id of the callee that the site names, or 0.  It
     is stale for a callee that is only called directly.  */
  unsigned callee_id;

  /* The rest describes a pending sibling call.  The caller runs no code after
     such a call, so the callee restores SITE_CACHE from SAVED_SITE_CACHE on
     entry.  Until then SITE_CACHE points to this structure, which read as a
     cache has an even signature and so matches no function.  */
  unsigned may_be_uninstrumented; /* True if the callee is in another unit.  */
  struct sp_site_cache *sibling_site_cache, *saved_site_cache;
};

static inline unsigned
sp_truncate_function_id (unsigned long long function_id)
{
  return (unsigned)function_id;
}

/* Return the odd signature that identifies a function in a site cache.  It
   includes N_COUNTERS and N_SITES so that two functions with the same name
   cannot overrun each other's counters and nodes.  */
static inline unsigned
sp_compute_cache_signature (unsigned long long function_id,
                            unsigned n_counters, unsigned n_sites)
{
  return ((unsigned)(function_id >> 31) + (n_counters << 1) + (n_sites << 17))
         | 1;
}

/* An entry of the context map: one function in one context.  */
struct sp_context_entry
{
  unsigned long long context_id, function_id;
  unsigned n_counters, first_counter; /* A range of the context table.  */
  unsigned long long checksum;        /* Of the members above.  */

  /* The next entry of the same function.  The head of the list is the
     function's entry for SP_UNKNOWN_CONTEXT.  */
  unsigned short next;

  /* Only in the head: the number of other entries in the list, and the calls
     that got no entry of their own since the last one was added.  */
  unsigned short n_contexts;
  unsigned n_overflow_calls;
};

#define SP_CONTEXT_MAP_ENTRIES (1 << SP_ANCHOR_BITS)
#define SP_CONTEXT_MAP_BUCKETS (2 * SP_CONTEXT_MAP_ENTRIES)

/* A hash table with linear probing, whose BUCKETS hold entry indexes.  Index 0
   means no entry, and entry 0 is the allocator's state: its N_COUNTERS is the
   number of entries in use, and its FIRST_COUNTER that of counters.  */
struct sp_context_map
{
  struct sp_context_entry entries[SP_CONTEXT_MAP_ENTRIES];
  unsigned short buckets[SP_CONTEXT_MAP_BUCKETS];
};

/* The context table is registered as the counters of a unit that has no
   functions and this digest.  */
#define SP_CONTEXT_TABLE_DIGEST 0
#define SP_CONTEXT_TABLE_LENGTH (1 << 19)

static inline unsigned long long
sp_compute_entry_checksum (const struct sp_context_entry *entry)
{
  return (entry->context_id * SP_FIBONACCI_MULTIPLIER + entry->function_id)
             * SP_FIBONACCI_MULTIPLIER
         + ((unsigned long long)entry->n_counters << 32 | entry->first_counter)
         + 1;
}

/* Return true if ENTRY has a correct checksum and its counters lie within the
   context table.  */
static inline int
sp_valid_context_entry_p (const struct sp_context_entry *entry)
{
  return entry->checksum == sp_compute_entry_checksum (entry)
         && (unsigned long long)entry->first_counter + entry->n_counters
                <= SP_CONTEXT_TABLE_LENGTH;
}

/* The argument blocks of the slow paths; entry-points.h describes the calls.
   plugin/instrument/context/ pushes the members in this order.  */

struct sp_allocate_state_args
{
  struct sp_call_state *state; /* Result.  */
};

struct sp_resolve_context_args
{
  /* On entry, the function's context-insensitive counters.  The result is its
     counters in this context.  */
  long long *counters;

  struct sp_site_cache *site_caches;      /* Result: those of its node.  */
  struct sp_site_cache *saved_site_cache; /* Result: to restore on return.  */
  struct sp_call_state *state;
  struct sp_reload_clock_args function;
  const unsigned *site_codes; /* Indexed by call site.  */
  unsigned long long n_sites, max_code_length;
  unsigned long long only_called_directly;
};

#endif
