/* SPDX-License-Identifier: 0BSD

   The part of the runtime that resolves a function's calling context on entry,
   and allocates the per-thread call states.  contexts.h has the encoding.

   Each function has a quota of entries in the context map.  Beyond it, a new
   context is admitted only after an exponentially growing number of calls
   without an entry, so only frequent contexts get one.  The site caches hide
   most such calls from the runtime, so the call on which the function's clock
   expires is weighted by the whole quantum.

   The contexts that are not admitted, the overflow contexts, all count in the
   function's entry for SP_UNKNOWN_CONTEXT.  They still get nodes in the
   context tree, so that the contexts of their callees are exact, until a
   second quota is exhausted.  After that they share the node of that
   entry.  */

#include "context-map.h"
#include "context-tree.h"
#include "entry-points.h"
#include "system-calls.h"
#include "thread-pointer.h"

#include <stdbool.h>

/* A link without the C library lacks this.  */
__asm__ (".weak __tls_get_addr");

enum
{
  /* The number of counters up to which the contexts of one function are
     admitted at once, where each entry is charged ENTRY_OVERHEAD more.  */
  COUNTER_QUOTA = 1 << 13,
  ENTRY_OVERHEAD = 24,

  /* Beyond the quota, the admission threshold doubles after this many
     contexts.  */
  CONTEXTS_PER_DOUBLING = 8,

  CALL_STATE_POOL_SIZE = 1 << 14,
  CACHE_LINE_SIZE = 64
};

#define PAGE_ALIGNED __attribute__ ((aligned (SP_PAGE_SIZE)))

struct sp_context_map context_map PAGE_ALIGNED;
long long context_table[SP_CONTEXT_TABLE_LENGTH] PAGE_ALIGNED
    __attribute__ ((section (SP_COUNTERS_SECTION)));
struct sp_unit
    context_table_unit __asm__ (SP_SYMBOL_CONTEXT_TABLE_UNIT) HIDDEN;
char context_map_ready;

/* True if thread-local storage is usable.  Otherwise all threads share the
   first call state.  */
char has_tls __asm__ (SP_SYMBOL_HAS_TLS) HIDDEN;

/* The call states, assigned to threads round-robin.  A state must outlive its
   thread, because a coroutine that has migrated still writes to it.  */
struct
{
  struct sp_call_state state __attribute__ ((aligned (CACHE_LINE_SIZE)));
} call_state_pool[CALL_STATE_POOL_SIZE] __asm__ (
    SP_SYMBOL_CALL_STATE_POOL) HIDDEN;

unsigned thread_count __asm__ (SP_SYMBOL_THREAD_COUNT) HIDDEN;

/* The thread's call state, or null.  Accessible only if HAS_TLS.  */
__thread struct sp_call_state *
    thread_call_state __asm__ (SP_SYMBOL_THREAD_CALL_STATE) HIDDEN;

/* The call state and the thread pointer of the main thread, if that thread
   loaded the module.  Shared libraries use them to avoid a call.  */
struct sp_call_state *
    main_call_state __asm__ (SP_SYMBOL_MAIN_CALL_STATE) HIDDEN;
long main_thread_pointer __asm__ (SP_SYMBOL_MAIN_THREAD_POINTER) HIDDEN;

struct context_tree context_tree;

SLOW_PATH void
allocate_call_state (struct sp_allocate_state_args *args)
{
  unsigned thread_index
      = __atomic_fetch_add (&thread_count, has_tls, __ATOMIC_RELAXED);
  struct sp_call_state *state
      = &call_state_pool[thread_index % CALL_STATE_POOL_SIZE].state;

  if (has_tls || !state->site_cache)
    {
      state->site_cache = &context_tree.root_cache;
      state->callee_id = 0;
    }
  args->state = state;
}

struct sp_call_state *
get_call_state (void)
{
  struct sp_allocate_state_args args;

  if (has_tls && thread_call_state)
    return thread_call_state;
  allocate_call_state (&args);
  if (has_tls)
    thread_call_state = args.state;
  return args.state;
}

__attribute__ ((flatten)) void
register_context_table (const struct sp_unit_descriptor *descriptor)
{
  if (context_map_ready)
    return;
  register_unit (&context_table_unit, descriptor, context_table);
  register_context_map (&context_map, sizeof context_map);
  context_map_ready = 1;
  has_tls = tls_usable_p ();

  /* The thread pointer of any other thread may be reused by a later one.  */
  if (has_tls && syscall0 (SYS_gettid) == syscall0 (SYS_getpid))
    {
      main_call_state = get_call_state ();
      __atomic_store_n (&main_thread_pointer, read_thread_pointer (),
                        __ATOMIC_RELEASE);
    }
}

/* Apply the admission policy to KEY, which is not in the context map and has
   made N_CALLS.  Return the index of its new entry if it is admitted, else
   that of the function's entry for SP_UNKNOWN_CONTEXT, or 0 if the map is
   full.  */
static unsigned
admit_context (const struct sp_context_entry *key, unsigned n_calls)
{
  unsigned head_index = find_unknown_context_entry (
               key->function_id, key->n_counters, FULL_LOAD),
           new_index;

  if (!head_index)
    return 0;

  struct sp_context_entry *head = &entries[head_index];
  int excess = head->n_contexts
               - (int)(COUNTER_QUOTA / (key->n_counters + ENTRY_OVERHEAD));

  if ((excess > 0
       && !((head->n_overflow_calls += n_calls)
            >> (excess / CONTEXTS_PER_DOUBLING & 31)))
      || !(new_index = find_entry (key, CONTEXT_LOAD_LIMIT, head)))
    return head_index;
  head->n_contexts++;
  head->n_overflow_calls = 0;
  return new_index;
}

/* Return the cache of the site that calls the function in ARGS, and complete
   any pending sibling call.  If that call went to uninstrumented code, its
   caller is no longer on the stack and is left out of the context.  */
static struct sp_site_cache *
get_calling_site_cache (struct sp_resolve_context_args *args)
{
  struct sp_call_state *state = args->state;

  args->saved_site_cache = state->site_cache;
  if (args->saved_site_cache != (void *)state)
    return args->saved_site_cache;

  struct sp_site_cache *sibling_cache = state->sibling_site_cache;
  struct sp_site_cache *saved_cache = state->saved_site_cache;

  /* Threads that share a state may have saved each other's sentinel.  */
  if (saved_cache == (void *)state)
    saved_cache = &context_tree.root_cache;
  state->site_cache = args->saved_site_cache = saved_cache;
  if (sibling_cache != (void *)state
      && (!state->may_be_uninstrumented
          || state->callee_id
                 == sp_truncate_function_id (args->function.function_id)))
    return sibling_cache;
  state->callee_id = 0;
  return args->saved_site_cache;
}

SLOW_PATH void
resolve_context (struct sp_resolve_context_args *args)
{
  const struct sp_reload_clock_args *function = &args->function;
  struct sp_site_cache *cache = get_calling_site_cache (args);
  struct sp_context_entry key
      = { .context_id = compute_callee_context_id (cache),
          .function_id = function->function_id,
          .n_counters = function->n_counters };
  unsigned index = find_entry (&key, NO_INSERT, NULL), n_calls = 1;

  if (function->clock->remaining < 0)
    {
      n_calls += function->clock->quantum;
      reload_clock (function);
    }
  if (!index && context_map_ready)
    index = admit_context (&key, n_calls);

  /* What the site cache will point to: the counters, or the caches of the
     function's node if it has call sites.  */
  void *target = get_entry_counters (index, function->n_counters);
  args->site_caches = context_tree.fallback_caches;
  if (!target)
    return;
  args->counters = target;
  if (args->n_sites > 0)
    target = entries[index].context_id == key.context_id
                 ? get_entry_node (args, key.context_id, index)
                 : get_overflow_node (args, cache, key.context_id, index);
  if (!target)
    return;
  args->site_caches = target;
  store_cache (cache, cache, args, target);
}
