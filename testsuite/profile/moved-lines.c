/* A profile still matches after the line numbers and the checkout directory
   change, and it contains no absolute path.

   $ record_profile run.prof $PWD/$src
   $ assert_no_match run.prof '"/'
   $ mkdir elsewhere; cd elsewhere
   $ { echo; echo; cat $TESTSUITE/lib/branchy.h; } >branchy.h
   $ cp ../$src .
   $ compile_with_plugin +profile=../run.prof +strict -fopt-info-all=info -c \
       $PWD/$src
   $ assert_match_count 5 info 'measured weights'  */

#include "branchy.h"
