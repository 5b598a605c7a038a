/* The counts of loops, branches and a switch equal gcov's.

   Variants: -O0 | -O2 | c++ -O0 | c++ -O2

   $ assert_counts_match_gcov $src  */

#include "branchy.h"
