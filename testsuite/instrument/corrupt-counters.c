/* Corruption of raw counters loses only the affected function, shard or
   module, and the reader names it.

   $ compile_with_plugin +instrument $src -o program
   $ compile_with_plugin +instrument -DOTHER $src -o other
   $ STATICPROF_COUNTERS=intact ./program
   $ STATICPROF_COUNTERS=other_counts ./other
   $ restore_counts () { rm -rf counts; cp -r intact counts; }
   $ read_counts () {
   $   cp other_counts/?* counts
   $   assert_exit_status 0 staticprof sample -o run.prof counts
   $ }

   $ restore_counts
   $ printf '\377%.0s' {1..8} | dd of=$(echo counts/?*.lane) conv=notrunc
   $ read_counts
   $ assert_match stderr 'counters of first in .* have been overwritten'
   $ assert_equal "$(get_entry_counts run.prof main | tr ' ' +)" '1+1'
   $ restore_counts; truncate -s 100 counts/?*.lane; read_counts
   $ assert_match stderr 'lane is truncated'
   $ assert_equal "$(($(get_entry_counts run.prof first | tr ' ' +)))" 1
   $ restore_counts; truncate -s 200 counts/?*.units; read_counts
   $ assert_match stderr 'units is truncated'

   Any format version but 5 is rejected by its number.

   $ for version in 0 1 2 3 4 6 9; do
   $   restore_counts
   $   sed -i "s/\"version\":5/\"version\":$version/" counts/?*.units
   $   read_counts
   $   assert_match stderr "units has counters format version $version, but .* 5:"
   $   assert_equal "$(get_entry_counts run.prof first)" 1
   $ done  */

__attribute__ ((noipa)) static int
first (void)
{
  return 0;
}

int
main (int argc, __attribute__ ((unused)) char **argv)
{
  int (*volatile call) (void) = first;

#ifdef OTHER
  if (argc > 5)
    call ();
#endif
  return argc > 1 ? 1 : call ();
}
