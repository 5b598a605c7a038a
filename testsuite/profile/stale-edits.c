/* After an edit, the remaining branches keep their counts, loops keep their
   trip counts and hotness, and new code is not treated as never executed.

   Variants: -DADDED | -DREMOVED | -DREVERSED | -DEXIT | -DCASE | c++ -DADDED

   $ record_profile run.prof $src -DTRAINING
   $ dump_early_stage +profile=run.prof +model=random:1 +emit=out -Werror $src >dump
   $ sed -n '/matched weights for .*work.*, which is hot/,/^$/p' dump >work
   $ assert_match work \
       "line ($(get_marked_line Seventh | paste -sd\|)): true (14\.[23]|85\.7)"
   $ assert_match work "line $(get_marked_line Hundredth): true (1|99)\.00"
   $ assert_in_range $(sed -n 's/.*loop of \(.*\) trips/\1/p' work) 30000 \
       100001
   $ assert_match out/$src* '"name":"work".*"source":"matched"'
   $ get_edge_weights out/$src* work cd |
       assert_match - '^(1|2) |^(99|100)[0-9]{3} '
   $ get_function_dump work dump | assert_no_match - 'Invalid sum'
   $ compile_baseline $src -o expected; ./expected >expected.out
   $ compile_with_plugin +profile=run.prof $src -o actual; ./actual >actual.out
   $ assert_files_equal expected.out actual.out  */

#include "tally.h"

#ifdef TRAINING
#undef ADDED
#undef REMOVED
#undef REVERSED
#undef EXIT
#undef CASE
#endif

int limit = 1 << 30;

void work (int n) __asm__ ("work");

__attribute__ ((noipa)) void
work (int n)
{
  for (int i = 0; i < n; i++)
    {
#ifdef ADDED
      if (tally > (unsigned)limit)
        mark (20);
#endif
#ifdef EXIT
      if (i == limit)
        return;
#endif
#ifdef REVERSED
      if (i % 7 != 0) /* Seventh */
        mark (2);
      else
        mark (1);
#else
      if (i % 7 == 0) /* Seventh */
        mark (1);
      else
        mark (2);
#endif
#ifndef REMOVED
      if (i % 3 == 0)
        continue;
#endif
      mark (3);
      if (i % 100 == 1) /* Hundredth */
        mark (4);
      switch (i % 10)
        {
#ifdef CASE
        case 0:
          mark (21);
          break;
#endif
        case 1:
          mark (5);
          break;
        case 4:
          mark (6);
          break;
        case 5:
          mark (7);
          break;
        }
    }
}

int
main (void)
{
  work (100000);
  printf ("%u\n", tally);
  return 0;
}
