/* With a measured profile, the linker places each frequent function after its
   most frequent caller, across units, and the rare ones elsewhere.

   Variants: c | c++ -ffunction-sections -g | c -flto

   $ build() {
   $   for unit in 0 1; do
   $     compile_with_plugin "$@" -DUNIT=$unit -c $src -o $unit.o
   $   done
   $   compile_with_plugin "$@" 0.o 1.o -o program
   $ }
   $ list_functions() {
   $   nm -nC program | grep -v cold | grep -oE '\<(hot|warm|rare)_[a-z]+' |
         xargs
   $ }
   $ build +instrument
   $ staticprof record -o run.prof -- ./program >expected.out
   $ staticprof merge --compact -o compact.prof run.prof
   $ staticprof merge -o expanded.prof compact.prof
   $ for profile in run compact expanded; do
   $   build +profile=$profile.prof
   $   ./program | assert_files_equal expected.out -
   $   list_functions | assert_match - \
         'hot_root hot_middle hot_leaf warm_root warm_leaf'
   $ done
   $ objdump -h program | assert_match - ' own_section '
   $ for flag in +skip=order -fno-reorder-functions -fno-toplevel-reorder; do
   $   compile_with_plugin +profile=run.prof -fno-lto $flag -DUNIT=0 -S $src \
         -o - | assert_no_match - text.sorted
   $ done

   A malformed order is an error that names the header.

   $ sed '1s/"order":\[/&"x",/' run.prof >corrupt.prof
   $ assert_fails_with 'corrupt header' staticprof show corrupt.prof  */

#include <stdio.h>

#define DEFINE(name, body)                                                    \
  __attribute__ ((noipa)) unsigned name (unsigned x) { return body; }

unsigned hot_root (unsigned), hot_middle (unsigned), hot_leaf (unsigned);
unsigned warm_root (unsigned), warm_leaf (unsigned), rare_leaf (unsigned);

#if UNIT == 0
DEFINE (warm_leaf, x * 7 + 1)
DEFINE (hot_leaf, x * 5 + 1)
DEFINE (rare_leaf, x + 9)
DEFINE (hot_root, hot_middle (x) + 1)
#else
DEFINE (warm_root, warm_leaf (x) + 2)
DEFINE (hot_middle, hot_leaf (x) + 3)

__attribute__ ((noipa, section ("own_section"))) static unsigned
keep_section (unsigned x)
{
  return x + 4;
}

int
main (int argc, char **)
{
  unsigned x = argc > 1 ? rare_leaf (0) : 0;

  for (int i = 0; i < 1000000; i++)
    x = hot_root (x);
  for (int i = 0; i < 1000; i++)
    x = warm_root (keep_section (x));
  printf ("%u\n", x);
  return 0;
}
#endif
