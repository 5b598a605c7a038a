/* Under -flto, an indirect call is promoted to a public function of another
   unit, and inlined, without the plugin at the link.  A program that lacks the
   target still links.

   Variants: c | c++ -fno-exceptions

   $ compile_with_plugin +instrument -flto -DTARGET=step -c $src -o step.o
   $ record_profile run.prof -flto $src step.o
   $ compile_with_plugin +profile=run.prof -flto -DTARGET=step -c $src -o step.o
   $ compile_with_plugin +profile=run.prof -flto -fopt-info-optimized=info \
       -c $src -o main.o
   $ assert_match info 'marked for link-time promotion to .*step'
   $ compile_baseline -flto main.o step.o -o optimized
   $ objdump -d optimized | sed -n '/apply.*>:/,/^$/p' | assert_match - 0x5a5a
   $ ./optimized | assert_files_equal instrumented.out -
   $ compile_baseline -flto -DTARGET=other -c $src -o other.o
   $ compile_baseline -flto main.o other.o -o without-target
   $ ./without-target | assert_files_equal instrumented.out -

   In a shared library, the library's own definition is inlined, and an
   interposing definition is still called.

   $ library="-fPIC -shared -DTARGET=step -DLIBRARY $src -o libstep.so"
   $ compile_with_plugin +instrument $library
   $ compile_baseline -DPROGRAM $src ./libstep.so -o program
   $ staticprof record -o library.prof -- ./program >expected.out
   $ compile_with_plugin +profile=library.prof \
       -fopt-info-optimized=library.info $library
   $ assert_match library.info 'promoted to .*step'
   $ ./program | assert_files_equal expected.out -
   $ compile_baseline -DPROGRAM -DINTERPOSE $src ./libstep.so -o interposing
   $ assert_equal "$(./interposing)" 7  */

#include <stdio.h>

typedef unsigned function (unsigned);

extern function *callback;
unsigned apply (unsigned x);

#ifdef TARGET
unsigned
TARGET (unsigned x)
{
  return x * 3 ^ 0x5a5a;
}

function *callback = TARGET;
#endif

#ifdef INTERPOSE
unsigned
step (unsigned x)
{
  return x * 0 + 7;
}
#endif

#if defined LIBRARY || (!defined TARGET && !defined PROGRAM)
__attribute__ ((noinline)) unsigned
apply (unsigned x)
{
  return (*(function *volatile *)&callback) (x);
}
#endif

#ifndef TARGET
int
main (void)
{
  unsigned sum = 0;

  for (int i = 0; i < 50000; i++)
    sum = apply (sum + i);
  printf ("%u\n", sum);
  return 0;
}
#endif
