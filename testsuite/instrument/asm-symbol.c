/* Instrumentation does not make GCC duplicate an asm statement that defines a
   symbol or adds an entry to a table.

   Variants: c | -O3

   $ compile_baseline -c $src
   $ compile_with_plugin +instrument=context -c $src
   $ compile_with_plugin +instrument $src -o program
   $ ./program
   $ record_profile run.prof $src
   $ assert_equal "$(get_edge_weights run.prof count_down tf | tr ' ' '\n' | sort -n | xargs)" '1 99'  */

__attribute__ ((noipa)) int
count_down (int count)
{
  int sum = 0;

  do
    {
      __asm__ volatile ("loop_marker: nop");
      sum += count;
    }
  while (--count > 0);
  return sum;
}

extern int __start_entries[], __stop_entries[];

__attribute__ ((noipa)) int
add_entry (int value)
{
  __asm__ volatile (".pushsection entries,\"a\"\n.long 7\n.popsection");
  return value + 1;
}

int
main (void)
{
  return count_down (add_entry (99)) != 5050
         || __stop_entries - __start_entries != 1;
}
