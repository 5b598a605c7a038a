/* GCC does not speculate on the fallback indirect call of a promoted call.

   $ baseline_supports -fspeculatively-call-stored-functions ||
       skip_test 'GCC 16 is required'
   $ compile_baseline -fopt-info-ipa=baseline.info -c $src
   $ assert_match baseline.info 'speculatively turning'
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=info -c $src
   $ assert_match info 'indirect call promoted to add_value'
   $ assert_no_match info 'speculatively turning'  */

struct accumulator
{
  void (*add) (unsigned);
};

static volatile unsigned total;

static void
add_value (unsigned value)
{
  total += value;
}

__attribute__ ((noipa)) void
add_range (struct accumulator *accumulator, unsigned end)
{
  for (unsigned value = 0; value < end; value++)
    accumulator->add (value);
}

int
main (void)
{
  struct accumulator accumulator;

  accumulator.add = add_value;
  add_range (&accumulator, 20000);
  return 0;
}
