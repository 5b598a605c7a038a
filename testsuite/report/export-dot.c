/* The Graphviz output has both profiles' probabilities, and escapes source
   text.  A superblock that is formed after inlining is shown in the function
   that its code came from.

   $ command -v dot >/dev/null || skip_test 'Graphviz is missing'
   $ record_profile run.prof $src
   $ compile_with_plugin +model=trees +growth=100 +emit=predicted -fopt-info-optimized=info -c $src
   $ assert_match info '[Ii]nlin.* step.* into walk' 'superblock formed'
   $ staticprof compare --dot all.dot run.prof predicted >text
   $ assert_exit_status 0 dot -Tsvg all.dot -o all.svg
   $ assert_file_empty stderr
   $ assert_match all.svg '>step<' '>walk<' '>measured 1.0%<' '>other 10.0%<' \
       '// &quot;\]; \\N &amp;lt; &lt;b&gt;<'
   $ assert_match predicted/.*.notes '"kind":"trace","in":"walk"'
   $ staticprof compare -f step --dot - run.prof predicted >step.dot
   $ assert_match_count 1 step.dot subgraph
   $ grep darkgreen step.dot >members
   $ assert_match members 'if \(__builtin_expect' 'consume \(x / divisor'
   $ assert_no_match members 'divisor = x'
   $ staticprof show -f step --dot - run.prof | dot -Tplain |
       assert_match - 'measured 99.0%'  */

__attribute__ ((noipa)) static void
consume (int value)
{
  (void)value;
}

/* Too large for the early inliner.  */
static inline void
step (int x)
{
  int divisor = 7;

  if (__builtin_expect (x % 100 == 0, 0))
    {
      consume (divisor = x + 1); // "]; \N &lt; <b>
      consume (1), consume (2), consume (3), consume (4);
    }
  consume (x / divisor);
}

__attribute__ ((noipa)) void
walk (int n)
{
  for (int i = 0; i < n; i++)
    step (i), consume (i);
  step (n + 1);
}

int
main (void)
{
  walk (100000);
  return 0;
}
