/* SPDX-License-Identifier: 0BSD

   Raw Linux system calls for x86-64.  The runtime bypasses the C library
   because the program may lack one or define its own `open', and because errno
   must not change.  Each function returns the result, or a negated errno
   value.  */

#ifndef SP_INSTRUMENT_RUNTIME_SYSTEM_CALLS_H
#define SP_INSTRUMENT_RUNTIME_SYSTEM_CALLS_H

#include <errno.h>
#include <sys/syscall.h>

static inline long
syscall6 (long number, long arg1, long arg2, long arg3, long arg4, long arg5,
          long arg6)
{
  register long r10 __asm__ ("r10") = arg4;
  register long r8 __asm__ ("r8") = arg5;
  register long r9 __asm__ ("r9") = arg6;

  __asm__ volatile ("syscall"
                    : "+a"(number)
                    : "D"(arg1), "S"(arg2), "d"(arg3), "r"(r10), "r"(r8),
                      "r"(r9)
                    : "rcx", "r11", "memory");
  return number;
}

static inline long
syscall3 (long number, long arg1, long arg2, long arg3)
{
  return syscall6 (number, arg1, arg2, arg3, 0, 0, 0);
}

static inline long
syscall0 (long number)
{
  return syscall3 (number, 0, 0, 0);
}

#endif
