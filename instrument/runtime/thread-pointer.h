/* SPDX-License-Identifier: 0BSD

   Access to the thread pointer, which is the base of the %fs segment.  */

#ifndef SP_INSTRUMENT_RUNTIME_THREAD_POINTER_H
#define SP_INSTRUMENT_RUNTIME_THREAD_POINTER_H

#include "system-calls.h"

#include <asm/prctl.h>
#include <stdbool.h>

/* A link without the C library lacks this.  */
extern char **__environ __attribute__ ((weak));

/* Return true if a C library has set up thread-local storage.  A program
   without one may use the thread pointer for any purpose.  */
static inline bool
tls_usable_p (void)
{
  long thread_pointer = 1; /* In case a seccomp filter denies the call.  */

  syscall3 (SYS_arch_prctl, ARCH_GET_FS, (long)&thread_pointer, 0);
  return &__environ && thread_pointer != 0;
}

/* The thread control block begins with the thread pointer.  */
static inline long
read_thread_pointer (void)
{
  long thread_pointer;

  __asm__ volatile ("movq %%fs:0, %0" : "=r"(thread_pointer));
  return thread_pointer;
}

#endif
