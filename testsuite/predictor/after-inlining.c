/* After inlining, the network predicts a callee's branches again, in the
   context of each caller.  Measured and hinted branches do not change.

   Variants: c | c++

   $ dump_refinement () {
   $   compile_with_plugin +model=gnn -fdump-tree-all -dumpbase out -c "$@" $src -o out.o
   $   { grep -h '^  line' out.*t.staticprof_refine || true; } >lines
   $ }
   $ dump_refinement
   $ assert_match_count 2 lines '^  line 37: true'
   $ sed -n 's/^  line 37: true \([0-9.]*\)% (GCC: \([0-9.]*\)%.*$/\1 \2/p' \
       lines >pairs
   $ cut -d' ' -f 2 pairs | sort -u | assert_match_count 1 - .
   $ cut -d' ' -f 1 pairs | sort -u | assert_match_count 2 - .
   $ assert_match_count 2 lines '^  line 40: true 10.00%'
   $ for option in +no-context +model=trees +model=gcc; do
   $ dump_refinement $option
   $   assert_file_empty lines
   $ done
   $ record_profile run.prof $src
   $ dump_refinement +profile=run.prof
   $ assert_file_empty lines  */

#include <stdio.h>

__attribute__ ((noipa)) static void
print_value (int value)
{
  printf ("%d\n", value);
}

/* Too large for the early inliner.  */
static inline void
report (int x, int limit)
{
  if (x < limit)
    print_value (1), print_value (x), print_value (limit),
        print_value (x * limit);
  if (__builtin_expect (x == 77, 0))
    print_value (2), print_value (x);
}

__attribute__ ((noipa)) void
scan (int n, int error)
{
  for (int i = 0; i < n; i++)
    report (i, n);
  report (error, 0);
}

int
main (void)
{
  scan (100, 1);
  return 0;
}
