/* A loop that plain GCC unrolls as small is not peeled by its measured trip
   count, because the remaining loop would not be unrolled.  A larger one
   is.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +skip=vectorize,twin -c $src \
       -fdump-tree-all-details
   $ awk '/^;; Function/ { name = $3 } /^Peeled loop/ { print name }' \
       *.staticprof_peel >peeled
   $ assert_equal "$(cat peeled)" copy_scaled  */

__attribute__ ((noipa)) void
fill_sequence (int *first, const int *last)
{
  for (int value = 0; first != last; first++)
    *first = value++;
}

__attribute__ ((noipa)) void
copy_scaled (int *first, const int *last, const int *source)
{
  for (; first != last; first++)
    *first = *source++ * 3 + 5;
}

int
main (void)
{
  int values[3], source[3] = { 0 };

  for (int i = 0; i < 100000; i++)
    {
      fill_sequence (values, values + 3);
      copy_scaled (values, values + 3, source);
    }
  return 0;
}
