/* model=FILE uses the trees or the network in FILE, and a version 1 file still
   loads.  That one predicts 1/5 for an equality, and 3/4 for an ordered
   comparison in a loop.

   $ compile_with_plugin +model=$fixtures/v1.json +emit=out -c $src
   $ assert_in_range $(get_edge_weights out/$src* control t) 199000 201000
   $ assert_in_range $(get_edge_weights out/$src* repeat t) 749000 751000
   $ compile_with_plugin +model=$TESTSUITE/../models/gnn.json -S $src -o file.s
   $ compile_with_plugin +model=gnn -S $src -o builtin.s
   $ assert_files_equal file.s builtin.s  */

#include "opaque.h"

void
repeat (int n)
{
  for (int i = 0; i < n; i++)
    one ();
}
