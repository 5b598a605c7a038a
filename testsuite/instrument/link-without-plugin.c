/* Instrumented objects work in a link without the plugin: from an archive,
   under any linker, and without the C library.  The runtime defines no symbol
   that could collide with one of the program's, and calls none of the
   program's functions.

   $ compile_with_plugin +instrument -DPART -fPIC -c $src -o part.o
   $ nm --defined-only part.o | grep -vE ' (open|mmap|call_all|_sub_I_.*)$' >symbols
   $ grep -v ' __staticprof_' symbols >unprefixed || true
   $ assert_file_empty unprefixed
   $ compile_baseline -shared -nostdlib -Wl,--no-undefined part.o -o libbare.so
   $ ar rc libpart.a part.o
   $ links=(libpart.a ./libbare.so)
   $ for linker in gold lld; do
   $   ! baseline_supports -fuse-ld=$linker || links+=("libpart.a -fuse-ld=$linker")
   $ done
   $ for link in "${links[@]}"; do
   $   compile_baseline $src $link -o program
   $   staticprof record -o run.prof -- ./program
   $ done
   $ assert_equal "$(get_entry_counts run.prof call_all) $(get_entry_counts run.prof open)" \
       "${#links[@]} ${#links[@]}"  */

int call_all (void);

#ifdef PART
__attribute__ ((noipa)) static int
open (void)
{
  return 0;
}

__attribute__ ((noipa)) static int
mmap (void)
{
  return 0;
}

int
call_all (void)
{
  return open () + mmap ();
}
#else
int
main (void)
{
  return call_all ();
}
#endif
