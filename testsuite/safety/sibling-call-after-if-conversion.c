/* If-conversion takes the address of a scratch slot in the stack frame.  That
   must not prevent a sibling call.

   Variants: c | -fno-tree-pta | -fstack-protector-strong

   $ compile_with_plugin +instrument=context $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized-missed -S $src -o out.s 2>info
   $ assert_match info 'unpredictable branch (not )?if-converted'
   $ get_function_assembly update_histogram out.s | assert_no_match - 'call[[:space:]]+count_sample'
   $ get_function_assembly update_histogram out.s | assert_match - 'jmp[[:space:]]+count_sample'  */

int histogram[16];

__attribute__ ((noipa)) void
count_sample (int *bins)
{
  bins[0]++;
}

__attribute__ ((noipa)) void
update_histogram (unsigned long bits, int *bins)
{
  if (bits >> 63)
    bins[bits >> 40 & 15] += 3;
  count_sample (bins);
}

int
main (void)
{
  unsigned long state = 1;

  for (int i = 0; i < 50000; i++)
    update_histogram (state = state * 6364136223846793005U + 1, histogram);
  return 0;
}
