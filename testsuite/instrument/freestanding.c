/* A program without the C library has no thread pointer, or uses it for its
   own purposes.  It runs, and `record' collects its counts and contexts.

   Variants: c | -fPIC | -DTHREAD_POINTER

   $ flags='-ffreestanding -fno-stack-protector -nostdlib'
   $ compile_baseline $flags -static $src -o expected || skip_test 'plain GCC cannot link with these flags'
   $ for kind in edges context; do
   $   compile_with_plugin +instrument=$kind $flags -static $src -o program
   $   staticprof record -o $kind.prof -- ./program
   $   assert_equal "$(get_entry_counts $kind.prof add_one)" 20
   $ done
   $ staticprof show --folded - context.prof | assert_match - '^add_twenty;add_one '
   $ compile_with_plugin +instrument=context $flags -fPIC -shared -Wl,--no-undefined \
       -DLIBRARY $src -o library.so  */

__attribute__ ((noipa)) static int
add_one (int value)
{
  return value + 1;
}

__attribute__ ((noipa)) int
add_twenty (int value)
{
  for (int i = 0; i < 20; i++)
    value = add_one (value);
  return value;
}

#ifndef LIBRARY
#include <asm/prctl.h>
#include <sys/syscall.h>

extern void (*const __init_array_start[]) (void);
extern void (*const __init_array_end[]) (void);

__attribute__ ((no_profile_instrument_function)) static void
invoke_syscall (long number, long first, long second)
{
  __asm__ volatile ("syscall"
                    : "+a"(number)
                    : "D"(first), "S"(second)
                    : "rcx", "r11", "memory");
}

__attribute__ ((no_profile_instrument_function, force_align_arg_pointer)) void
_start (void)
{
#ifdef THREAD_POINTER
  invoke_syscall (SYS_arch_prctl, ARCH_SET_FS, 4096);
#endif
  for (void (*const *next) (void) = __init_array_start;
       next != __init_array_end; next++)
    (*next) ();
  invoke_syscall (SYS_exit, add_twenty (0) != 20, 0);
}
#endif
