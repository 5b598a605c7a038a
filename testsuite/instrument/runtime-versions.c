/* Objects with different versions of the runtime work in one link, in either
   order, and both are counted.  Every global symbol and COMDAT group has the
   version in its name.

   Variants: -DMODE=edges | -DMODE=context

   $ mode=$(compile_baseline -E -P -x c - <<<MODE | xargs)
   $ compile_with_plugin +instrument=$mode -c $src -o main.o
   $ compile_with_plugin +instrument=$mode -DPART -S $src -o part.s
   $ sed -E 's/__staticprof_v[0-9]+_/__staticprof_v0_/g' part.s >older.s
   $ compile_baseline -c older.s -o older.o
   $ { nm -g --defined-only older.o && readelf -gW older.o | grep ^COMDAT; } |
       grep -v __staticprof_v0_ >unversioned
   $ assert_no_match unversioned staticprof
   $ for objects in 'main.o older.o' 'older.o main.o'; do
   $   compile_baseline $objects -o program
   $   staticprof record -o run.prof -- ./program
   $ done
   $ assert_equal "$(get_entry_counts run.prof main) $(get_entry_counts run.prof get_parity)" '2 20'  */

int get_parity (int value);

#ifdef PART
int
get_parity (int value)
{
  return value % 2;
}
#else
int
main (void)
{
  int odd_count = 0;

  for (int i = 0; i < 10; i++)
    odd_count += get_parity (i);
  return odd_count != 5;
}
#endif
