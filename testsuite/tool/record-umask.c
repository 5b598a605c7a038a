/* With any umask, the owner can access the files and directories that the
   runtime and the command create.  Root first drops the capabilities that
   override file permissions.

   $ compile_with_plugin +instrument=context $src -o program
   $ unprivileged=(env)
   $ [ $UID != 0 ] || unprivileged=(setpriv \
       --bounding-set -dac_override,-dac_read_search --inh-caps -all)
   $ "${unprivileged[@]}" true || skip_test 'root cannot drop its capabilities here'
   $ "${unprivileged[@]}" bash -ec 'umask 777
   $   for i in 1 2; do
   $     "$STATICPROF" record -o run.prof -- sh -c "./program; env -i ./program"
   $   done
   $   for i in 1 2 3 4; do STATICPROF_COUNTERS=counts ./program & done; wait
   $   "$STATICPROF" sample -o sample.prof counts
   $   "$STATICPROF" merge -o all.prof run.prof sample.prof' >out 2>messages
   $ assert_file_empty messages
   $ assert_match all.prof '"runs":8,'
   $ assert_equal "$(stat -c %a counts counts/?* ?*.prof | uniq | xargs)" '700 600'  */

#include "branchy.h"
