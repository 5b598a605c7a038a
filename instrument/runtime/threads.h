/* SPDX-License-Identifier: 0BSD

   The data by which instrumented code finds the counters of its thread.  The
   runtime and the plugin share it.

   The primary thread of a module is the one that ran its constructors or, in a
   child process, the one that forked.  It uses the counters at their static
   addresses.  Every other thread has a copy of the counters and of the private
   data with the same layout, at a distance called its thread offset.  So 0 is
   always a safe thread offset, and a wrong one can only lose increments.

   No thread-local variable holds the offset.  Static TLS is too scarce for
   libraries, and dynamic TLS calls malloc, which may be instrumented or
   interrupted by a signal.  A thread instead looks up its thread pointer in a
   cache.  A new thread that reuses the control block of an old one thereby
   continues in its shard.  */

#ifndef SP_INSTRUMENT_RUNTIME_THREADS_H
#define SP_INSTRUMENT_RUNTIME_THREADS_H

#include "runtime.h"

/* The section of the counters, and the prefix of that of the private data.
   The linker keeps such sections together, so a copy of both is compact.  GCC
   emits them without contents because of the name.  */
#define SP_COUNTERS_SECTION ".sbss.staticprof"

#define SP_THREAD_CACHE_BITS 16

/* A direct-mapped cache, indexed by the high bits of the product of a key and
   SP_FIBONACCI_MULTIPLIER.  */
struct sp_thread_cache
{
  long thread_offsets[1 << SP_THREAD_CACHE_BITS];
  long thread_keys[1 << SP_THREAD_CACHE_BITS]; /* 0 in an unused entry.  */
};

/* The state that is valid in one address space only.  The kernel clears it in
   the child of any kind of fork.  */
struct sp_process_state
{
  /* The counters of a unit start a page.  On Zen 3, with the next members at
     the same page offset, lookups are four times slower in one run in 20.  */
  char padding[SP_PAGE_SIZE - 64];

  /* SP_FIBONACCI_MULTIPLIER, or 0 if instrumented code must not use the thread
     pointer and calls the runtime instead.  */
  unsigned long hash_multiplier;

  /* 2^63 plus the address from which on every stack pointer is that of the
     primary thread, or 0 if there is no such address.  Subtracting this from a
     stack pointer thus overflows only in that thread.  */
  unsigned long biased_stack_limit;

  int process_id;
  int lock; /* A futex for the thread shards and the module's path.  */
  struct sp_thread_cache thread_cache;
} __attribute__ ((aligned (SP_PAGE_SIZE)));

/* The ways in which the code of a module may create threads.  */
enum sp_thread_flags
{
  /* A thread may have the thread pointer of its parent.  */
  SP_SHARED_THREAD_POINTERS = 1,

  /* A thread may run on memory within the stack of the primary thread.  */
  SP_NESTED_STACKS = 2
};

/* The argument block of the slow path; entry-points.h describes the call.  */
struct sp_find_offset_args
{
  long thread_offset; /* Result.  */
};

#endif
