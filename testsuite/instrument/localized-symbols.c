/* Libraries that are partially linked and then have their symbols localized
   can be linked with other instrumented code, and are counted.

   Variants: c | -fPIC -ffunction-sections -Wl,--gc-sections

   $ for kind in edges context; do
   $   for name in first second; do
   $     compile_with_plugin +instrument=$kind -pthread -DNAME=$name -c $src -o part.o
   $     ld -r part.o -o $name.o
   $   done
   $   objcopy --keep-global-symbol=first first.o
   $   objcopy --localize-hidden second.o
   $   compile_with_plugin +instrument=$kind -c $src -o main.o
   $   for linker in bfd gold lld; do
   $     baseline_supports -fuse-ld=$linker || continue
   $     compile_baseline -fuse-ld=$linker first.o main.o second.o -o program
   $     staticprof record -o $kind-$linker.prof -- ./program
   $     assert_equal "$(for name in first main second; do
   $       get_entry_counts $kind-$linker.prof $name; done | xargs)" '2 1 1'
   $   done
   $ done
   $ ls | assert_match - '^edges-bfd.prof$' '^context-bfd.prof$'  */

int first (int (*callback) (void));
int second (int (*callback) (void));

#ifdef NAME
int
NAME (int (*callback) (void))
{
  return callback () + 1;
}
#else
static int
get_one (void)
{
  return 1;
}

int
main (void)
{
  return first (get_one) + first (get_one) + second (get_one) != 6;
}
#endif
