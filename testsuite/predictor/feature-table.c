/* `staticprof features' prints a complete row for each executed branch and
   switch edge, with its counts and the model's prediction.

   $ record_profile run.prof +graphs=graphs $src
   $ staticprof features -m $fixtures/sure.json graphs run.prof >rows
   $ assert_match rows '^question.function.block.taken.executions.known.model.relation'
   $ assert_match_count 5 rows '^branch'
   $ assert_match_count 4 rows '^case'
   $ awk '{ print NF }' rows | uniq | assert_match_count 1 - .
   $ cut -f 1,4-7 rows | tr '\t' ' ' >metadata
   $ assert_match metadata '^branch 1625 13000 0 0.9[089]' '^case 4000 7000 0 0.50*$'
   $ assert_fails_with 'not a staticprof graphs' staticprof features run.prof run.prof
   */

#include "branchy.h"
