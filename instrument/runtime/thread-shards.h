/* SPDX-License-Identifier: 0BSD

   The assignment of counter shards to the threads other than the primary one;
   threads.h has the design.  Part of runtime.c.

   A thread gets a shard at its first probe.  Nothing runs when it exits.  A
   later thread instead checks which owners are gone, and takes over the shard
   of one, which is still mapped.  The memory of a thread that may be running
   is never unmapped, because its address may be in a register.  */

#ifndef SP_INSTRUMENT_RUNTIME_THREAD_SHARDS_H
#define SP_INSTRUMENT_RUNTIME_THREAD_SHARDS_H

#include "attach.h"
#include "module.h"
#include "system-calls.h"
#include "thread-file.h"
#include "thread-identity.h"

#include <linux/futex.h>
#include <signal.h>

enum
{
  MAX_THREADS = 1 << 15,

  /* The amortized number of owners that a new thread checks.  */
  CHECKS_PER_THREAD = 8
};

struct thread_shard
{
  long thread_key; /* Of the owner, or 0 if the shard is free.  */
  long address;    /* 0 if the owner uses the primary shard instead.  */
};

struct thread_shard_table
{
  int count;
  int assignments_since_sweep;
  struct thread_shard shards[MAX_THREADS];
};

extern struct thread_shard_table
    thread_shards __asm__ (SP_SYMBOL_THREAD_SHARDS) HIDDEN;

/* Block all signals, whose handlers may have probes, and take the lock.
   Return the previous signal mask.  */
static unsigned long
lock_thread_shards (void)
{
  unsigned long all_signals = -1, signal_mask = 0;

  syscall6 (SYS_rt_sigprocmask, SIG_SETMASK, (long)&all_signals,
            (long)&signal_mask, sizeof signal_mask, 0, 0);
  while (__atomic_exchange_n (&process_state.lock, 1, __ATOMIC_ACQUIRE))
    syscall3 (SYS_futex, (long)&process_state.lock, FUTEX_WAIT_PRIVATE, 1);
  return signal_mask;
}

static void
unlock_thread_shards (unsigned long signal_mask)
{
  __atomic_store_n (&process_state.lock, 0, __ATOMIC_RELEASE);
  syscall3 (SYS_futex, (long)&process_state.lock, FUTEX_WAKE_PRIVATE, 1);
  syscall6 (SYS_rt_sigprocmask, SIG_SETMASK, (long)&signal_mask, 0,
            sizeof signal_mask, 0, 0);
}

/* Return the shard of THREAD_KEY, a free shard if that is 0, or null.  */
static struct thread_shard *
find_thread_shard (long thread_key)
{
  for (int i = 0; i < thread_shards.count; i++)
    if (thread_shards.shards[i].thread_key == thread_key)
      return &thread_shards.shards[i];
  return NULL;
}

/* Free the shards whose owners have exited.  A new thread with the same key
   takes no lock while that key is in the cache, hence the second check.  */
static void
sweep_thread_shards (void)
{
  thread_shards.assignments_since_sweep = 0;
  for (int i = 0; i < thread_shards.count; i++)
    {
      struct thread_shard *shard = &thread_shards.shards[i];
      const long thread_key = shard->thread_key;

      if (!thread_key || !thread_exited_p (thread_key))
        continue;
      remove_from_cache (thread_key);
      __atomic_store_n (&shard->thread_key, 0, __ATOMIC_SEQ_CST);
      if (!thread_exited_p (thread_key))
        shard->thread_key = thread_key;
    }
}

/* Assign a free or new shard to THREAD_KEY and return it, or return null if
   the table is full.  */
static struct thread_shard *
assign_thread_shard (long thread_key)
{
  struct thread_shard *shard = find_thread_shard (0);

  if (++thread_shards.assignments_since_sweep
          > thread_shards.count / CHECKS_PER_THREAD
      && !shard)
    {
      sweep_thread_shards ();
      shard = find_thread_shard (0);
    }
  if (!shard && thread_shards.count == MAX_THREADS)
    return NULL;
  if (!shard)
    shard = &thread_shards.shards[thread_shards.count++];
  if (!shard->address)
    {
      long result = create_thread_shard ();

      if (result >= 0)
        shard->address = result;
      else if (module->has_shard)
        add_sharing_record (-result);
    }
  shard->thread_key = thread_key;
  return shard;
}

/* Return the offset at which the owner of SHARD counts.  SHARD may be null. */
static long
get_owner_offset (const struct thread_shard *shard)
{
  return shard && shard->address ? get_shard_thread_offset (shard->address)
                                 : 0;
}

/* Return the thread offset of the calling thread, which has THREAD_KEY and is
   not in the cache.  Give it a shard unless it has one.  */
static long
get_thread_offset (long thread_key)
{
  /* A thread that collides with another in the cache makes no system call.  */
  struct thread_shard *shard
      = *get_cached_key (thread_key) ? find_thread_shard (thread_key) : NULL;

  if (shard)
    return get_owner_offset (shard);

  unsigned long signal_mask = lock_thread_shards ();
  if (!(shard = find_thread_shard (thread_key)))
    shard = assign_thread_shard (thread_key);
  if (shard)
    add_to_cache (thread_key, get_owner_offset (shard));
  unlock_thread_shards (signal_mask);
  return get_owner_offset (shard);
}

/* In a child process, forget the shards of the parent.  They remain mapped,
   since the caller may have forked in a signal handler.  */
static void
forget_parent_thread_shards (void)
{
  for (int i = 0; i < thread_shards.count; i++)
    {
      remove_from_cache (thread_shards.shards[i].thread_key);
      thread_shards.shards[i] = (struct thread_shard){ 0, 0 };
    }
  thread_shards.count = module->n_thread_shards = 0;
}

/* Unmap the shards that have no owner.  */
static void
release_thread_shards (void)
{
  sweep_thread_shards ();
  for (int i = 0; i < thread_shards.count; i++)
    {
      struct thread_shard *shard = &thread_shards.shards[i];

      if (!shard->thread_key && shard->address
          && unmap_thread_shard (shard->address))
        shard->address = 0;
    }
}

#endif
