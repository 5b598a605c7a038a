/* instrument=inlined counts each inlined copy of a branch separately, and its
   graphs and profile are valid training data for prediction after inlining.

   Variants: c | c++

   $ compile_with_plugin +instrument=inlined +graphs=graphs +emit=emitted $src -o program
   $ staticprof record -o run.prof -- ./program
   $ staticprof features graphs run.prof | cut -f 4,5 | tr '\t' ' ' >rows
   $ assert_match rows '^(100|900) 1000$' '^(3|27) 30$'
   $ staticprof compare --json run.prof emitted | assert_match - '"matched_share": 1'
   $ assert_fails_with 'build without .-flto' compile_with_plugin +instrument=inlined -flto -c $src  */

__attribute__ ((noipa)) static void
consume (int value)
{
  (void)value;
}

/* Too large for the early inliner.  */
static inline void
maybe_consume (int x)
{
  if (x % 10 == 0)
    consume (1), consume (x), consume (2), consume (x * x), consume (3);
}

__attribute__ ((noipa)) void
inline_twice (int first_count, int second_count)
{
  for (int i = 0; i < first_count; i++)
    maybe_consume (i);
  for (int i = 0; i < second_count; i++)
    maybe_consume (i);
}

int
main (void)
{
  inline_twice (1000, 30);
  return 0;
}
