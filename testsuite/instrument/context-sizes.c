/* The comparison of context sizes with PCCE gives the results computed by
   hand.  `main' has one call site, whose code is empty, and `descend' has two.
   The calls of `descend' at depths 0 to 9 take 1 to 10 bits, the call of
   `leaf' 11, and that of `main' 1.  PCCE has 2 paths to `descend', which take
   1 bit, and needs 2 more bits to identify one of the 3 sites for each of the
   54 recursive calls in those 12 chains.

   $ compile_with_plugin +instrument=context -O0 $src -o instrumented
   $ STATICPROF_COUNTERS=raw ./instrumented
   $ units=$(echo raw/?*.units)
   $ "$BUILD/evidence/encoding/sizes" "${units%-0.units}" >sizes
   $ assert_match sizes '^3 1 1.000 5.6 14.5 '  */

static void
leaf (void)
{
}

static void
descend (int depth)
{
  if (depth < 9)
    descend (depth + 1);
  else
    leaf ();
}

int
main (void)
{
  descend (0);
  return 0;
}
