/* A service that `record' did not start writes its counters to the directory
   that its environment names or, failing that, to an existing directory beside
   the executable.

   $ compile_with_plugin +instrument $src -o program
   $ staticprof record -o recorded.prof -- ./program >/dev/null
   $ STATICPROF_COUNTERS=$PWD/named ./program >/dev/null
   $ staticprof sample -o named.prof named
   $ assert_files_equal recorded.prof named.prof
   $ mkdir program.counters
   $ assert_fails_with 'no instrumented program ran' \
       staticprof sample -o beside.prof program.counters
   $ (cd /; env -i "$OLDPWD/program" >/dev/null)
   $ staticprof sample -o beside.prof program.counters
   $ assert_files_equal recorded.prof beside.prof

   $ assert_fails_with 'cannot read the directory absent' staticprof sample -o x.prof absent
   $ assert_fails_with 'has no counter directory' staticprof sample -o x.prof --pid $$
   $ assert_fails_with 'either a directory or --pid' staticprof sample -o x.prof
   $ assert_fails_with '-o FILE is missing' staticprof sample named
   $ test ! -e x.prof

   Counters that `record' cannot save are kept for `sample'.

   $ assert_exit_status 1 staticprof record -o x.prof -- sh -c './program; mkdir x.prof' >out
   $ assert_match stderr 'x.prof is a directory' 'stay in .*staticprof\.'
   $ staticprof sample -o kept.prof staticprof.*
   $ assert_files_equal recorded.prof kept.prof  */

#include "branchy.h"
