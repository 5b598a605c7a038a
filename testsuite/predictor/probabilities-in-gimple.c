/* The predicted probability is written to the GIMPLE edges, and the block
   counts are consistent with it.

   Variants: c | c++

   $ dump_early_stage +model=$fixtures/sure.json $src >dump
   $ assert_match dump 'predicted weights for .*control' 'true 99.00% \(GCC: '
   $ assert_match dump 'goto <bb [0-9]+>; \[99.00%\]' 'goto <bb [0-9]+>; \[1.00%\]'
   $ fraction=$(awk '/basic block/ { n = $9 } /one \(\);/ { a = n }
   $   /two \(\);/ { b = n } END { print a / b }' dump)
   $ assert_in_range $fraction 0.989 0.991  */

#include "opaque.h"
