/* -ftime-report lists a timer for each pass of the current mode.

   Variants: -ftime-report | -ftime-report -ftime-report-details

   $ compile_with_plugin -c $src 2>report
   $ assert_match report '^ ipa-staticprof +:' '^ ipa-staticprof_calls +:' \
       '^ tree-staticprof_loops +:' '^ rtl-staticprof_layout +:' '^ TOTAL'
   $ compile_with_plugin +instrument -c $src 2>report
   $ assert_match report '^ ipa-staticprof +:'
   $ assert_no_match report staticprof_layout  */

#include "branchy.h"
