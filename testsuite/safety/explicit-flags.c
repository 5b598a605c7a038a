/* The user's explicit options take precedence over the plugin's choices.

   $ record_profile run.prof $src
   $ assert_option_disables () {
   $   rm -f with without
   $   compile_with_plugin +profile=run.prof +growth=300 -fopt-info-all=without -c $src
   $   assert_match without "$2"
   $   compile_with_plugin +profile=run.prof +growth=300 -fopt-info-all=with -c $src $1
   $   assert_no_match with "$2"
   $ }
   $ assert_option_disables -fno-peel-loops 'peel enabled'
   $ assert_option_disables -fno-tracer 'superblock formed'
   $ assert_option_disables -fno-tree-vectorize 'optimized: loop vectorized'
   $ assert_option_disables -fvect-cost-model=very-cheap 'optimized: loop vectorized'
   $ assert_option_disables -fno-guess-branch-probability 'staticprof: .* weights'  */

#include "branchy.h"

/* Only the hottest loops are unrolled.  */
__attribute__ ((constructor)) static void
run_hot_loop (void)
{
  static unsigned zeros[5000];

  for (int i = 0; i < 20; i++)
    note (total (zeros, 5000));
}
