/* Instrumentation is detectable even in a stripped file, and a file built from
   the profile contains none of it.

   $ record_profile run.prof -s $src
   $ strings instrumented | assert_match - '"format":"staticprof-counters"'
   $ compile_with_plugin +profile=run.prof +strict $src -o optimized
   $ strings optimized | assert_no_match - '_staticprof|staticprof-|STATICPROF'
   $ STATICPROF_COUNTERS=counts ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out
   $ test ! -e counts  */

#include "branchy.h"
