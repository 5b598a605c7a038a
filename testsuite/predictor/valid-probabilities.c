/* Every branch and switch gets probabilities that add up to 1, and none is 0
   or 1, even if the model is certain.

   Variants: c | c++

   $ sed 's/301146/2000000000/; s/\[0\]/[-2000000000]/' \
       $fixtures/sure.json >certain.json
   $ for model in trees gnn certain.json random:{1..5}; do
   $   dump_early_stage +model=$model +emit=out $src >dump
   $   list_edges out/$src* | grep ' [tfcd] ' >edges
   $   assert_match_count 5 edges ' t '
   $   assert_match_count 4 edges ' [cd] '
   $   assert_no_match edges ' (0|1000000) [0-9]+$'
   $   awk '{ s[$1, $3] += $5 } END { for (b in s) print s[b] }' edges >sums
   $   assert_match_count 6 sums '^(99999[89]|100000[012])$'
   $   grep -A 3 '^  if ' dump | assert_no_match - '\[(0.00%|100.00%|INV)\]'
   $   grep '^  switch ' dump | assert_no_match - '\[(0.00%|100.00%|INV)\]'
   $ done  */

#include "branchy.h"
