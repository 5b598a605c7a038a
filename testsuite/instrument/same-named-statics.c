/* Static functions with the same name and CFG keep separate counts, even if
   their files and parent directories have the same names too.

   Variants: -O0 | -O2 | -flto

   $ mkdir -p a/x b/x; cp $src a/x/unit.c; cp $src b/x/unit.c
   $ compile_with_plugin +instrument -DENTRY=other -DTRIPS=90 -c b/x/unit.c -o b.o
   $ record_profile run.prof -DENTRY=main -DTRIPS=20 a/x/unit.c b.o
   $ assert_equal "$(get_entry_counts run.prof helper)" '20 90'
   $ assert_equal "$(get_edge_weights run.prof helper tf)" '18 2 18 72'
   $ compile_with_plugin +profile=run.prof +strict +emit=out -c b/x/unit.c
   $ assert_in_range $(get_edge_weights out/unit* helper t) 190000 210000  */

#ifndef ENTRY
#define ENTRY other
#define TRIPS 90
#endif

int other (void);
static volatile int sink;

__attribute__ ((noipa)) static void
helper (int x)
{
  if (x <= 17)
    sink = x;
}

int
ENTRY (void)
{
  for (int i = 0; i < TRIPS; i++)
    helper (i);
  return TRIPS == 20 ? other () : 0;
}
