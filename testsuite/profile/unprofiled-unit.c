/* A unit that is not in the profile, such as a configure test, compiles
   without a diagnostic. emit= shows the source of each function's profile.

   $ record_profile run.prof $src
   $ echo 'int probe (int x) { return x ? 3 : 5 / x; }' >conftest.c
   $ assert_exit_status 0 compile_with_plugin +profile=run.prof +emit=used \
       -Werror -c conftest.c $src
   $ assert_file_empty stderr
   $ staticprof merge -o used.prof used
   $ assert_match_count 5 used.prof '"source":"measured"'
   $ assert_match used.prof '"name":"probe".*"source":"predicted"'  */

#include "branchy.h"
