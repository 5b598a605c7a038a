/* growth= limits code duplication, and 0 disables every transformation.

   $ record_profile run.prof $src
   $ for n in 0 1 300; do
   $   compile_with_plugin +profile=run.prof +growth=$n -fopt-info-all=info$n \
         -c $src -o $n.o
   $ done
   $ list_transformations info0 >applied
   $ assert_file_empty applied
   $ assert_match info1 'the growth budget is exhausted'
   $ assert_match info300 'superblock formed'
   $ assert_no_match info300 'the growth budget is exhausted'
   $ test $(get_text_size 0.o) -lt $(get_text_size 300.o)  */

#include "branchy.h"
