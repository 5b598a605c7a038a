/* A very hot join is duplicated if its side entrance is frequent too.  With a
   rare side entrance and no constant, the copy saves too little for its size.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +growth=1000 -fopt-info-all=info -c $src
   $ assert_match info ":$(get_marked_line Frequent):.* superblock formed" \
       ":$(get_marked_line Rare):.* no superblock: .* hotness-weighted saving"
   $ assert_no_match info ":$(get_marked_line Rare):.* superblock formed"  */

volatile unsigned sink;

__attribute__ ((noipa)) void
handle_event (void)
{
}

#define JOIN(name, period)                                                    \
  __attribute__ ((noipa)) void name (unsigned x)                              \
  {                                                                           \
    if (x % (period) == 0)                                                    \
      handle_event ();                                                        \
    sink = x * x, sink = x >> 3, sink = x ^ 77, sink = x + 9;                 \
  }

JOIN (join_frequent, 4) /* Frequent */
JOIN (join_rare, 1000)  /* Rare */

int
main (void)
{
  for (unsigned i = 0; i < 200000; i++)
    sink = i;
  for (unsigned i = 0; i < 40000; i++)
    {
      join_frequent (i);
      join_rare (i);
    }
  return 0;
}
