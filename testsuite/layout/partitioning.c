/* A path of a hot function that training never executed moves to the cold
   section, and is still optimized for speed: it multiplies instead of
   dividing.  Backtraces through it work.

   Variants: c | c++ | -fPIC -fcf-protection

   $ compile_baseline -S $src -o baseline.s
   $ assert_no_match baseline.s 'step.*\.cold'
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=info -S $src \
       -o optimized.s
   $ assert_match info 'staticprof: .*step.* split: 0 bytes to its end, [1-9]'
   $ sed -n '/step.*\.cold:/,/\.size/p' optimized.s >cold.s
   $ assert_match cold.s imul 'call.*print_backtrace'
   $ assert_no_match cold.s div
   $ compile_with_plugin +profile=run.prof +skip=split -S $src -o disabled.s
   $ assert_no_match disabled.s 'step.*\.cold'
   $ compile_with_plugin +profile=run.prof -g -fcompare-debug -no-pie $src \
       -o optimized
   $ ./optimized rare-path 2>&1 >optimized.out | addr2line -fe optimized |
       paste -s | assert_match - 'print_backtrace.*step.*main'
   $ compile_baseline $src -o baseline
   $ ./baseline rare-path 2>backtrace | assert_files_equal optimized.out -
   $ assert_correct_with_any_profile 3 $src  */

#include <execinfo.h>
#include <stdio.h>

static volatile int values[16];

__attribute__ ((noipa)) void
print_backtrace (void)
{
  void *frames[3];
  int n = backtrace (frames, 3);

  for (int i = 0; i < n; i++)
    fprintf (stderr, "%p\n", (char *)frames[i] - 1);
}

__attribute__ ((noipa)) int
step (int x)
{
  if (x < 0)
    {
      values[0] = x / 7 + values[1] / 11 + values[2] / 13 + values[3] / 17;
      values[4] = x / 19 + values[5] / 23 + values[6] / 29 + values[7] / 31;
      print_backtrace ();
    }
  return values[x & 15] + x;
}

int
main (int argc, char **argv __attribute__ ((unused)))
{
  unsigned sum = 0;

  for (int i = 1 - argc; i < 100000; i++)
    sum += step (i);
  printf ("%u\n", sum);
  return 0;
}
