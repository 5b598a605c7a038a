/* A measured trip count does not make GCC peel a loop whose asm defines a
   label, even at -O3, which enables peeling.  The control loop is peeled.

   $ record_profile run.prof -O3 $src
   $ compile_with_plugin -O3 +profile=run.prof -fdump-tree-cunroll-details=dump $src
   $ assert_match_count 1 dump 'Peeled loop'
   $ ./a.out  */

volatile int sink;

__attribute__ ((noipa)) void
loop_with_label (int n)
{
  for (int i = 0; i < n; i++)
    {
      __asm__ volatile ("unique_label:");
      sink = i * i + n;
    }
}

__attribute__ ((noipa)) void
loop_without_label (int n)
{
  for (int i = 0; i < n; i++)
    sink = i;
}

int
main (void)
{
  for (int i = 0; i < 10000; i++)
    {
      loop_with_label (3);
      loop_without_label (3);
    }
  return 0;
}
