/* A loop reaches GCC's loop optimizer without an iteration estimate if its
   trip count is predicted, and with a minimum estimate if it is measured.  The
   estimate never becomes an upper bound.

   $ dump_early_stage +model=$fixtures/sure.json $src -funroll-loops \
       -fdump-rtl-loop2_unroll-details=unroll >dump
   $ assert_match dump 'loop of 100.0 trips'
   $ assert_match unroll 'realistic bound: -1$'
   $ assert_no_match unroll 'realistic bound: (9[0-9]|100)$'
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +skip=peel -c $src -funroll-loops \
       -fdump-rtl-loop2_unroll-details=unroll
   $ assert_match unroll 'realistic bound: 1[56]$' '^ *upper bound: [0-9]{10}'  */

__attribute__ ((noipa)) void
step (int i)
{
  (void)i;
}

__attribute__ ((noipa)) void
repeat (int n)
{
  for (int i = 0; i < n; i++)
    step (i);
}

int
main (void)
{
  for (int i = 0; i < 1000; i++)
    repeat (3);
  return 0;
}
