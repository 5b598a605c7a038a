/* show lists the hot functions, branches, switches and loops, hottest first.

   $ record_profile run.prof $src
   $ staticprof show run.prof >all
   $ assert_match all '^1 run; 5 of 5 functions ran' '^ +56888 .* in note$'
   $ assert_match all '^ +13000 +87.5%  [^ ]*branchy.h:[0-9]+ in classify$'
   $ assert_match all '^ +7000 +57.1% .* in dispatch$' '^ +5001 +5001.0 .* in total$'
   $ staticprof show -n 1 run.prof >top
   $ assert_match_count 4 top ' in [a-z]+$'
   $ assert_match top '^ +14001 +14.0 .* in classify$'
   $ compile_with_plugin +emit=out -c $src
   $ staticprof show out | assert_match - '^Probabilities for 5 functions'
   $ assert_fails_with 'out has no counts' staticprof show --folded - out
   $ assert_fails_with 'cannot read absent' staticprof show absent
   $ assert_fails_with 'cannot write the output' staticprof show run.prof >/dev/full  */

#include "branchy.h"
