/* When the program cannot be run, as in a cross build, prediction and a stored
   profile both work.  Neither writes another file, and both are deterministic.

   $ echo 'int x;' >probe.c; compile_baseline -m32 -S probe.c || skip_test \
       'no other target'
   $ record_profile run.prof $src
   $ mkdir out
   $ for option in +model=trees +profile=run.prof; do
   $   compile_with_plugin -m32 $option -fopt-info-note=info -S $src -o \
         out/first.s
   $   compile_with_plugin -m32 $option -S $src -o out/second.s
   $   assert_files_equal out/first.s out/second.s
   $ done
   $ assert_match info '(measured|matched) weights for work, which is hot'
   $ assert_equal "$(echo out/?*)" 'out/first.s out/second.s'  */

volatile long sink;

__attribute__ ((noipa)) void
work (long n)
{
  for (long i = 0; i < n; i++)
    if (i % 16 == 0)
      sink = i;
}

int
main (void)
{
  work (10000);
  return 0;
}
