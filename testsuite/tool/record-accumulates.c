/* record accumulates runs: sequential ones, several under one command, and
   those of concurrent record commands.

   $ record_profile one.prof $src
   $ staticprof merge -o expected.prof -w 12,one.prof
   $ for i in {1..12}; do staticprof record -o serial.prof ./instrumented; done >out
   $ assert_files_equal expected.prof serial.prof
   $ staticprof record -o nested.prof -- \
       bash -c 'cd /; for i in {1..12}; do "$0" & done; wait' $PWD/instrumented >out
   $ assert_files_equal expected.prof nested.prof
   $ for i in {1..12}; do staticprof record -o concurrent.prof ./instrumented >out &
   $ done; wait
   $ assert_files_equal expected.prof concurrent.prof
   $ assert_match expected.prof '"runs":12,'
   $ mkdir other; ln -s ../concurrent.prof other/link
   $ STATICPROF_PROGRESS=always staticprof record -o other/link ./instrumented >out 2>stages
   $ assert_match concurrent.prof '"runs":13,'
   $ assert_match stages 'record: reading ' 'record: adding to other/link'
   $ ls -A | assert_no_match - '^staticprof\.|^\..*prof'  */

#include "branchy.h"
