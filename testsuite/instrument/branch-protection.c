/* Every function of the runtime starts with endbr64.  The fork handler
   requires that in an object that is marked for indirect branch tracking.

   $ compile_with_plugin +instrument=context -fcf-protection -c $src -o program.o
   $ readelf -n program.o | assert_match_count 1 - 'feature: IBT, SHSTK'
   $ objdump -d program.o | grep -A1 '^[0-9a-f]* <__staticprof_[a-z0-9_]*>:' >prologues
   $ assert_match prologues '<__staticprof_v6_handle_fork>'
   $ assert_match_count "$(grep -c '>:$' prologues)" prologues endbr64  */

#include "branchy.h"
