/* limit=N applies the first N transformations and no more.

   $ compile_and_list () {
   $   rm -f info
   $   compile_with_plugin +profile=run.prof +growth=300 "$@" -fopt-info-all=info -c $src
   $   list_transformations info >list
   $ }
   $ record_profile run.prof $src
   $ compile_and_list
   $ assert_in_range $(wc -l <list) 3 1000
   $ total=$(wc -l <list)
   $ for n in 0 1 2 $((total / 2)) $((total - 1)); do
   $   compile_and_list +limit=$n
   $   assert_equal $(wc -l <list) $n
   $ done  */

#include "branchy.h"
