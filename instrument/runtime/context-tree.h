/* SPDX-License-Identifier: 0BSD

   The calling context tree, which caches the context IDs that a process has
   computed.  It is private to the process and in no file.  Part of contexts.c.

   In the comments, ARGS describes the function that is being entered.  */

#ifndef SP_INSTRUMENT_RUNTIME_CONTEXT_TREE_H
#define SP_INSTRUMENT_RUNTIME_CONTEXT_TREE_H

#include "context-map.h"
#include "contexts.h"
#include "entry-points.h"

#include <stdbool.h>

/* Sizes, in site caches.  */
enum
{
  NODE_POOL_SIZE = 1 << 21,

  /* Overflow contexts get nodes only from this much of the pool, and those of
     one function only up to the quota.  */
  OVERFLOW_POOL_LIMIT = NODE_POOL_SIZE / 2,
  OVERFLOW_NODE_QUOTA = 1 << 14
};

/* One function in one context.  Instrumented code refers to a node by the
   address of its SITE_CACHES.  */
struct context_node
{
  unsigned long long context_id; /* The prefix for the codes of its sites.  */
  const unsigned *site_codes;
  long long *counters;
  struct sp_site_cache site_caches[];
};

struct context_tree
{
  /* The site cache for the outermost call of every thread.  */
  struct sp_site_cache root_cache;

  /* The site caches of any function that has no node.  Its callees are in
     SP_UNKNOWN_CONTEXT.  */
  struct sp_site_cache fallback_caches[SP_MAX_SITES];

  /* The storage of the nodes, and each cache's call site in its node.  */
  struct sp_site_cache pool[NODE_POOL_SIZE];
  unsigned short site_indexes[NODE_POOL_SIZE];

  /* Indexed by context map entry: its node, as an offset from POOL.  */
  struct sp_site_cache entry_nodes[SP_CONTEXT_MAP_ENTRIES];
  unsigned pool_used;
};

extern struct context_tree
    context_tree __asm__ (SP_SYMBOL_CONTEXT_TREE) HIDDEN;

/* Return the context ID of a call from the site that has CACHE.  */
static unsigned long long
compute_callee_context_id (const struct sp_site_cache *cache)
{
  if (cache < context_tree.pool)
    return cache == &context_tree.root_cache ? SP_ROOT_CONTEXT
                                             : SP_UNKNOWN_CONTEXT;

  unsigned site = context_tree.site_indexes[cache - context_tree.pool];
  const struct context_node *node
      = (const struct context_node *)(cache - site) - 1;
  unsigned long long path = node->context_id & SP_PATH_MASK,
                     code = node->site_codes[site];

  return node->context_id - path + ((path - 1) << sp_code_length (code))
         + code;
}

/* Return the ID for the node of the function in ARGS, which is called in
   CONTEXT_ID and counts in the entry with ENTRY_INDEX.  That is CONTEXT_ID if
   its path can be extended, or else an empty path anchored at the entry.  */
static unsigned long long
compute_node_context_id (const struct sp_resolve_context_args *args,
                         unsigned long long context_id,
                         unsigned long long entry_index)
{
  unsigned long long path = context_id & SP_PATH_MASK;
  bool is_named_callee
      = args->only_called_directly
        || args->state->callee_id
               == sp_truncate_function_id (args->function.function_id);

  return is_named_callee && context_id != path
                 && path <= SP_PATH_MASK >> args->max_code_length
             ? context_id
             : entry_index << SP_PATH_BITS | 1;
}

/* Allocate a node with CONTEXT_ID for the function in ARGS.  Return its site
   caches, or null if it would end beyond POOL_LIMIT.  */
static struct sp_site_cache *
allocate_node (const struct sp_resolve_context_args *args,
               unsigned long long context_id, unsigned pool_limit)
{
  const unsigned n_sites = args->n_sites;
  unsigned end = bump_allocate (
      &context_tree.pool_used,
      sizeof (struct context_node) / sizeof (struct sp_site_cache) + n_sites,
      pool_limit);

  if (!end)
    return NULL;

  struct context_node *node
      = (struct context_node *)&context_tree.pool[end - n_sites] - 1;
  node->context_id = context_id;
  node->site_codes = args->site_codes;
  node->counters = args->counters;
  for (unsigned site = 0; site < n_sites; site++)
    context_tree.site_indexes[end - n_sites + site] = site;
  return node->site_caches;
}

static unsigned
compute_signature (const struct sp_resolve_context_args *args)
{
  return sp_compute_cache_signature (args->function.function_id,
                                     args->function.n_counters, args->n_sites);
}

/* Return the target of CACHE, whose offset is from BASE, or null if CACHE is
   not for the function in ARGS.  */
static void *
load_cache (struct sp_site_cache *cache, void *base,
            const struct sp_resolve_context_args *args)
{
  struct sp_site_cache value;

  __atomic_load (cache, &value, __ATOMIC_ACQUIRE);
  return value.signature == compute_signature (args)
             ? (char *)base + value.offset
             : NULL;
}

/* Store TARGET in CACHE, as an offset from BASE, for the function in ARGS.  */
static void
store_cache (struct sp_site_cache *cache, void *base,
             const struct sp_resolve_context_args *args, void *target)
{
  struct sp_site_cache value
      = { compute_signature (args), (int)((char *)target - (char *)base) };

  __atomic_store (cache, &value, __ATOMIC_RELEASE);
}

/* Find or allocate the node for the entry with ENTRY_INDEX and CONTEXT_ID.
   Return its site caches, or null if the pool is full.  */
static struct sp_site_cache *
get_entry_node (const struct sp_resolve_context_args *args,
                unsigned long long context_id, unsigned entry_index)
{
  struct sp_site_cache *entry_node = &context_tree.entry_nodes[entry_index];
  struct sp_site_cache *site_caches
      = load_cache (entry_node, context_tree.pool, args);

  if (!site_caches
      && (site_caches = allocate_node (
              args, compute_node_context_id (args, context_id, entry_index),
              NODE_POOL_SIZE)))
    store_cache (entry_node, context_tree.pool, args, site_caches);
  return site_caches;
}

/* Like get_entry_node, for the overflow context CONTEXT_ID, which is called
   from the site that has CACHE.  ENTRY_INDEX is the function's entry for
   SP_UNKNOWN_CONTEXT, whose node is the fallback.  */
static struct sp_site_cache *
get_overflow_node (const struct sp_resolve_context_args *args,
                   struct sp_site_cache *cache, unsigned long long context_id,
                   unsigned entry_index)
{
  struct sp_site_cache *site_caches = load_cache (cache, cache, args);
  struct sp_clock *clock = args->function.clock;

  if (!site_caches && clock->overflow_node_size < OVERFLOW_NODE_QUOTA)
    {
      clock->overflow_node_size
          += sizeof (struct context_node) / sizeof *site_caches
             + args->n_sites;
      site_caches = allocate_node (
          args, compute_node_context_id (args, context_id, entry_index),
          OVERFLOW_POOL_LIMIT);
    }
  return site_caches ? site_caches
                     : get_entry_node (args, SP_UNKNOWN_CONTEXT, entry_index);
}

#endif
