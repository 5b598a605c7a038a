/* Measured counts become the edge probabilities and trip counts in GIMPLE.

   Variants: c | c++

   $ record_profile run.prof $src
   $ dump_early_stage +profile=run.prof +strict $src >dump
   $ grep -A 2 'measured weights for .*total.*, which is hot' dump >total
   $ assert_in_range $(sed -n 's/.*loop of \(.*\) trips/\1/p' total) 4500 5001
   $ get_function_dump classify dump |
       assert_match - 'goto <bb [0-9]+>; \[87\.[0-9]+%\]'  */

#include "branchy.h"
