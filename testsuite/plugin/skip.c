/* skip= disables the transformations that it names; skip=all still writes the
   profile.

   $ record_profile run.prof $src
   $ compile_with_remarks () {
   $   compile_with_plugin +profile=run.prof +growth=300 "${@:2}" -fopt-info-all=$1 -c $src
   $ }
   $ compile_with_remarks full
   $ assert_match full 'superblock formed' 'vectorize enabled'
   $ compile_with_remarks one +skip=superblock
   $ assert_match one 'vectorize enabled'
   $ assert_no_match one 'superblock formed'
   $ compile_with_remarks two +skip=vectorize,superblock
   $ assert_no_match two 'superblock formed|vectorize enabled'
   $ compile_with_remarks none +skip=all
   $ assert_match none 'measured weights'
   $ list_transformations none >applied
   $ assert_file_empty applied

   Each name removes its own remark.
   $ list_transformations full >applied
   $ for pair in 'layout:new layout for' 'split:split: ' 'inline:inline enabled' \
       'align-loops:labels of|entry of|no padding' 'case-weights:case weights kept'; do
   $   assert_match applied "${pair#*:}"
   $   compile_with_remarks ${pair%%:*} +skip=${pair%%:*}
   $   list_transformations ${pair%%:*} | assert_no_match - "${pair#*:}"
   $ done  */

#include "branchy.h"
