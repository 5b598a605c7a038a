/* Compiling twice with one model gives identical object files, under a
   different heap layout too.  Another random seed gives a different one.

   $ for model in trees gnn random:1; do
   $   compile_with_plugin +model=$model -c $src -o first.o
   $   MALLOC_PERTURB_=165 compile_with_plugin +model=$model -c $src -o second.o \
         --param ggc-min-expand=0 --param ggc-min-heapsize=0
   $   assert_files_equal first.o second.o
   $ done
   $ compile_with_plugin +model=random:2 -c $src -o other.o
   $ assert_files_differ first.o other.o  */

int puts (const char *);

void
report (int n)
{
  for (int i = 0; i < n; i++)
    if (i % 3 == 0)
      puts ("a");
    else if (i % 5 == 0)
      puts ("b");
}
