/* In a shared library, a hot call of an exported function is inlined behind a
   guard.  A definition in the executable or in a preloaded library is still
   called, and the caller sees its side effects.

   Variants: c | c++

   $ compile_baseline -DINTERPOSER -fPIC -shared $src -o interposer.so
   $ library='-fPIC -shared -DCALLER -DCALLEE -o libsum.so'
   $ compile_with_plugin +instrument $library $src
   $ compile_baseline -DPROGRAM $src ./libsum.so -o program
   $ compile_baseline -DPROGRAM -DINTERPOSER $src ./libsum.so -o interposing
   $ compile_baseline -DPROGRAM -DTAKE_ADDRESS -fno-pie -no-pie $src \
       ./libsum.so -o with-address
   $ staticprof record -o run.prof -- ./program >expected.out
   $ ./interposing >interposed.out
   $ assert_files_differ expected.out interposed.out
   $ check_library() {
   $   assert_match info 'guarded direct call of .*get_step'
   $   objdump -d libsum.so | sed -n '/sum_steps.*>:/,/^$/p' |
         assert_match - 0x5a5a
   $   ./program | assert_files_equal expected.out -
   $   ./with-address | assert_files_equal expected.out -
   $   ./interposing | assert_files_equal interposed.out -
   $   LD_PRELOAD=./interposer.so ./program |
         assert_files_equal interposed.out -
   $   rm info
   $ }
   $ compile_baseline $library $src
   $ nm -D --defined-only libsum.so | cut -d' ' -f2- >baseline.symbols
   $ for source in +profile=run.prof +model=gcc; do
   $   compile_with_plugin $source -fopt-info-optimized=info $library $src
   $   check_library
   $ done
   $ nm -D --defined-only libsum.so | cut -d' ' -f2- |
       assert_files_equal baseline.symbols -

   An LTO link guards the calls of another unit.

   $ lto='+profile=run.prof -fPIC -flto'
   $ compile_with_plugin $lto -DCALLER -c $src -o caller.o
   $ compile_with_plugin $lto -DCALLEE -c $src -o callee.o
   $ compile_with_plugin $lto -fopt-info-optimized -shared caller.o callee.o \
       -o libsum.so 2>info
   $ check_library

   These calls get no guard.

   $ for flag in +skip=direct-call -fno-semantic-interposition \
       '-DATTRIBUTE=weak' '-DATTRIBUTE=noipa'; do
   $   compile_with_plugin +profile=run.prof -fopt-info-all=$flag.info \
         $library $flag $src
   $   assert_no_match ./$flag.info 'guarded direct call'
   $ done  */

#include <stdio.h>

#ifndef ATTRIBUTE
#define ATTRIBUTE
#endif

unsigned get_step (unsigned index, unsigned *state);
unsigned sum_steps (unsigned count);

#ifdef CALLEE
__attribute__ ((ATTRIBUTE)) unsigned
get_step (unsigned index, unsigned *state)
{
  return (index + *state) ^ 0x5a5a;
}
#endif

#ifdef INTERPOSER
unsigned
get_step (unsigned index, unsigned *state)
{
  return index + ++*state;
}
#endif

#ifdef CALLER
unsigned
sum_steps (unsigned count)
{
  unsigned sum = 0, state = 1;

  for (unsigned i = 0; i < count; i++)
    sum = sum * 3 + get_step (i, &state);
  return sum + state;
}
#endif

#ifdef PROGRAM
#ifdef TAKE_ADDRESS
/* This makes the executable's PLT entry the address of the function.  */
void *volatile step_address;
#endif

int
main (void)
{
#ifdef TAKE_ADDRESS
  step_address = (void *)get_step;
#endif
  printf ("%u\n", sum_steps (100000));
  return 0;
}
#endif
