/* If the counter directory is not writable, the program runs normally, and
   `record' reports the cause.  Root first drops CAP_DAC_OVERRIDE.

   $ compile_baseline $src -o expected; ./expected >expected.out
   $ compile_with_plugin +instrument $src -o program
   $ drop_privileges=()
   $ [ $UID != 0 ] || \
       drop_privileges=(setpriv --bounding-set -dac_override --inh-caps -dac_override)
   $ "${drop_privileges[@]}" true || skip_test 'root cannot drop capabilities here'
   $ assert_exit_status 1 staticprof record -o run.prof -- "${drop_privileges[@]}" \
       sh -c 'chmod 500 "$STATICPROF_COUNTERS"; ./program' >out
   $ assert_files_equal expected.out out
   $ assert_match stderr 'cannot write their counters to .*: Permission denied'
   $ ls | assert_no_match - '^staticprof\.|^run\.prof'  */

#include "branchy.h"
