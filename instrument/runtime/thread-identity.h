/* SPDX-License-Identifier: 0BSD

   Identification of threads, and the cache of thread offsets.  Part of
   runtime.c.

   The key of a thread is normally its thread pointer.  Among threads that have
   none of their own, the primary one is known by its stack, and any other asks
   the kernel for its ID at each lookup.  Its key is the negated ID.  */

#ifndef SP_INSTRUMENT_RUNTIME_THREAD_IDENTITY_H
#define SP_INSTRUMENT_RUNTIME_THREAD_IDENTITY_H

#include "module.h"
#include "system-calls.h"
#include "thread-pointer.h"

#include <linux/futex.h>

enum
{
  /* The offset of the thread ID from the thread pointer, under glibc.  */
  THREAD_ID_OFFSET = 0x2d0,

  /* The assumed extent of the primary thread's stack around a known frame.  */
  STACK_BYTES_BELOW = 8 << 20,
  STACK_BYTES_ABOVE = 64 << 10
};

/* Linux puts the initial stack above this address, and other mappings at least
   128 MB below that stack.  An emulator such as Valgrind does neither.  */
#define MIN_INITIAL_STACK_ADDRESS ((1L << 47) - (1L << 35))

/* Return 0 if the int at ADDRESS is VALUE, -EAGAIN if it is not, and -EFAULT
   if it is not mapped.  The futex operation affects no waiter.  */
static long
compare_word (long address, int value)
{
  return syscall6 (SYS_futex, address, FUTEX_CMP_REQUEUE_PRIVATE, 0, 0,
                   address, value);
}

/* Return the thread pointer, or 0 if it is unusable.  */
static long
get_thread_pointer (void)
{
  return module->has_thread_pointer ? read_thread_pointer () : 0;
}

/* Find out what the C library keeps in the control block of a thread.  */
static void
detect_thread_control_block (void)
{
  module->has_thread_pointer = tls_usable_p ();
  module->has_thread_id
      = module->has_thread_pointer
        && compare_word (read_thread_pointer () + THREAD_ID_OFFSET,
                         syscall0 (SYS_gettid))
               == 0;
}

/* Return true if no thread has THREAD_KEY at present.  A control block begins
   with its own address, and the C library may have unmapped or reused it.  In
   one that glibc keeps, the ID is 0, or -1 after pthread_join.  */
static bool
thread_exited_p (long thread_key)
{
  if (thread_key < 0)
    return syscall3 (SYS_kill, -thread_key, 0, 0) == -ESRCH;

  long result = compare_word (thread_key, (int)thread_key);
  return result == -EAGAIN || result == -EFAULT
         || (module->has_thread_id
             && (compare_word (thread_key + THREAD_ID_OFFSET, 0) == 0
                 || compare_word (thread_key + THREAD_ID_OFFSET, -1) == 0));
}

/* Return true if each thread is known to have a thread pointer of its own.  */
static bool
unique_thread_pointers_p (void)
{
  return module->has_thread_pointer
         && !(module->thread_flags & SP_SHARED_THREAD_POINTERS);
}

/* Return the key of the calling thread.  */
static long
get_thread_key (void)
{
  const long thread_pointer = get_thread_pointer ();
  unsigned long depth = module->primary_stack_address + STACK_BYTES_ABOVE
                        - (long)__builtin_frame_address (0);

  if (unique_thread_pointers_p ()
      || (thread_pointer && thread_pointer != module->primary_thread_key))
    return thread_pointer;
  return depth < STACK_BYTES_ABOVE + STACK_BYTES_BELOW
             ? module->primary_thread_key
             : -syscall0 (SYS_gettid);
}

/* The functions that change the cache need the lock.  */

static unsigned long
get_cache_index (long thread_key)
{
  return thread_key * SP_FIBONACCI_MULTIPLIER >> (64 - SP_THREAD_CACHE_BITS);
}

static long *
get_cached_key (long thread_key)
{
  return &process_state.thread_cache.thread_keys[get_cache_index (thread_key)];
}

static long *
get_cached_offset (long thread_key)
{
  return &process_state.thread_cache
              .thread_offsets[get_cache_index (thread_key)];
}

/* If THREAD_KEY is in the cache, set *THREAD_OFFSET and return true.  */
static bool
find_in_cache (long thread_key, long *thread_offset)
{
  if (__atomic_load_n (get_cached_key (thread_key), __ATOMIC_ACQUIRE)
      != thread_key)
    return false;
  *thread_offset = *get_cached_offset (thread_key);
  return true;
}

/* Add THREAD_KEY with THREAD_OFFSET, unless its entry is in use.  */
static void
add_to_cache (long thread_key, long thread_offset)
{
  if (*get_cached_key (thread_key))
    return;
  *get_cached_offset (thread_key) = thread_offset;
  __atomic_store_n (get_cached_key (thread_key), thread_key, __ATOMIC_RELEASE);
}

static void
remove_from_cache (long thread_key)
{
  if (*get_cached_key (thread_key) == thread_key)
    __atomic_store_n (get_cached_key (thread_key), 0, __ATOMIC_SEQ_CST);
}

/* Make the calling thread the primary thread of this process, and enable the
   inline lookups that can tell threads apart.  */
static void
set_primary_thread (void)
{
  const long frame = (long)__builtin_frame_address (0);
  const long stack_limit = module->initial_stack_address - STACK_BYTES_BELOW;

  remove_from_cache (module->primary_thread_key);
  module->primary_thread_key = module->has_thread_pointer
                                   ? read_thread_pointer ()
                                   : -syscall0 (SYS_gettid);
  module->primary_stack_address = frame;
  add_to_cache (module->primary_thread_key, 0);
  __atomic_store_n (&process_state.process_id, syscall0 (SYS_getpid),
                    __ATOMIC_RELEASE);
  __atomic_store_n (&process_state.hash_multiplier,
                    unique_thread_pointers_p () ? SP_FIBONACCI_MULTIPLIER : 0,
                    __ATOMIC_RELEASE);
  process_state.biased_stack_limit
      = frame >= stack_limit && stack_limit >= MIN_INITIAL_STACK_ADDRESS
                && !(module->thread_flags & SP_NESTED_STACKS)
            ? (1UL << 63) + stack_limit
            : 0;
}

#endif
