/* record, merge and sample use the same lock on their output.  Waiting for it
   can be interrupted, and a user's flock on the file or its directory does not
   block them.

   $ record_profile one.prof $src
   $ STATICPROF_COUNTERS=counts ./instrumented >out
   $ cp one.prof all.prof
   $ timeout -s KILL 60 flock . flock all.prof \
       "$STATICPROF" record -o all.prof ./instrumented >out
   $ assert_match all.prof '"runs":2,'

   A symbolic link from another directory shares the lock.

   $ mkdir other; ln -s ../all.prof other/link
   $ cp all.prof before.prof
   $ exec 9>.all.prof.lock; flock 9
   $ assert_exit_status 124 timeout 0.3 "$STATICPROF" sample -o all.prof counts 9>&-
   $ "$STATICPROF" merge -o all.prof all.prof one.prof 9>&- &
   $ "$STATICPROF" record -o other/link ./instrumented >out 9>&- &
   $ STATICPROF_PROGRESS=always \
       "$STATICPROF" record -o all.prof ./instrumented >out 2>stages 9>&- &
   $ while kill -0 $! && ! grep -q adding stages; do sleep 0.02; done
   $ kill $!
   $ assert_exit_status 1 wait $!
   $ assert_match stages 'interrupted while waiting for the lock' 'raw counters stay in'
   $ assert_files_equal before.prof all.prof
   $ exec 9>&-; wait
   $ assert_match all.prof '"runs":4,'
   $ staticprof sample -o kept.prof staticprof.*
   $ assert_files_equal one.prof kept.prof
   $ ls -A | assert_no_match - '\.lock$'  */

#include "branchy.h"
