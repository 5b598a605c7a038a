/* The counts of tests correct the prediction of a branch, but neither make an
   error path likely nor take vectorization from a loop.

   $ compile_with_plugin +instrument $src -o instrumented
   $ staticprof record --tests -o tests.prof -- ./instrumented
   $ list_code() { \
       compile_with_plugin "$@" $src -o program -fopt-info-all=remarks; \
       for name in missed barely_run; do \
         objdump --disassemble=$name --no-addresses --no-show-raw-insn program | \
           sed -n 's/0x[0-9a-f]*(%rip)//; /^\t/p'; \
       done; \
     }
   $ compile_with_plugin +profile=tests.prof +strict +emit=blended -c $src \
       -fopt-info-vec-optimized=vectorized
   $ staticprof merge -o blended.prof blended
   $ assert_in_range $(get_edge_weights blended.prof corrected t) 700000 999000
   $ for name in reports_error returns_error; do \
       assert_in_range $(get_edge_weights blended.prof $name t) 1 499000; \
     done
   $ assert_match vectorized "$src:$(get_marked_line 'Short in tests'):.*loop vectorized"

   Functions that tests missed or barely ran get the predicted machine code,
   under -flto and with stale matching too:

   $ for flags in -fno-lto -flto -DEDITED; do \
       list_code $flags >predicted; \
       list_code $flags +profile=tests.prof >trained; \
       assert_match predicted paddd; \
       assert_files_equal predicted trained; \
     done
   $ assert_match remarks 'matched weights for corrected, which is hot' \
       'predicted weights for barely_run'

   So do they after a thin workload, but not after another:

   $ staticprof record -o workload.prof -- ./instrumented workload
   $ sed '1s/}/,"hot.fraction":5000}/' workload.prof >thin.prof
   $ list_code >predicted
   $ list_code +profile=thin.prof >trained
   $ assert_files_equal predicted trained
   $ list_code +profile=workload.prof >trained
   $ assert_files_differ predicted trained

   A workload's counts win over those of tests:

   $ cat tests.prof workload.prof >both.prof
   $ compile_with_plugin +profile=both.prof +emit=both -c $src
   $ staticprof merge -o emitted.prof both
   $ assert_in_range $(get_edge_weights emitted.prof corrected t) 1 100  */

#include <stdio.h>

#define NOIPA __attribute__ ((noipa))

volatile int total;
int numbers[1000], sums[1000];

NOIPA void
corrected (int *pointer)
{
  if (pointer == 0)
    total++;
#ifdef EDITED
  while (total < 0)
    total++;
#endif
}

NOIPA void
reports_error (int size)
{
  if (size == 12345)
    fputs ("too large\n", stderr);
  total++;
}

NOIPA int
returns_error (int *pointer)
{
  if (pointer == 0)
    return -22;
  total = *pointer;
  return total;
}

#define ADD_ROWS(sum, term, length)                                           \
  for (int row = 0; row < length; row++)                                      \
    for (int i = 0; i < length; i++)                                          \
  sum[i] += term[row * length + i] * 3

NOIPA void
short_loop (int *sum, int *term, int length)
{
  ADD_ROWS (sum, term, length); /* Short in tests.  */
}

NOIPA void
missed (int *sum, int *term, int length)
{
  ADD_ROWS (sum, term, length);
}

NOIPA void
barely_run (int *sum, int *term, int length)
{
  ADD_ROWS (sum, term, length);
#ifdef EDITED
  if (total < 0)
    total++;
#endif
}

int
main (int argc, __attribute__ ((unused)) char **argv)
{
  freopen ("/dev/null", "w", stderr);
  for (int i = 0; i < 100000; i++)
    {
      corrected (argc > 1 ? numbers : 0);
      reports_error (12345);
      returns_error (0);
      short_loop (sums, numbers, 2);
    }
  barely_run (sums, numbers, 1);
  if (argc > 2)
    missed (sums, numbers, argc);
  return 0;
}
