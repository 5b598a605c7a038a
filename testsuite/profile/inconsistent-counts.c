/* Inconsistent counts, as data races produce, give every edge a valid
   probability and a correct program, also in stale functions.

   $ record_profile run.prof $src
   $ sed 's/note (2);/if (n == 77) note (8);/' $TESTSUITE/lib/branchy.h >branchy.h
   $ compile_baseline $src -o expected; ./expected >expected.out
   $ for seed in 1 2 3; do
   $   awk -v seed=$seed 'BEGIN { srand (seed); split ("0 1 9 4611686018427387903", values) }
   $     match ($0, /"weights":[^]]+/) {
   $       text = "\"weights\":["
   $       for (n = split (substr ($0, RSTART, RLENGTH), all, ","); n > 0; n--)
   $         text = text values[1 + int (4 * rand ())] (n > 1 ? "," : "")
   $       $0 = substr ($0, 1, RSTART - 1) text substr ($0, RSTART + RLENGTH) }
   $     1' run.prof >inconsistent.prof
   $   dump_early_stage +profile=inconsistent.prof $src >dump
   $   assert_match dump 'measured weights for dispatch' 'weights for classify'
   $   assert_no_match dump '\<(nan|inf)\>|\[INV\]'
   $   compile_with_plugin +profile=inconsistent.prof $src -o actual; \
         ./actual >actual.out
   $   assert_files_equal expected.out actual.out
   $ done  */

#include "branchy.h"
