/* Counter files are private whatever the umask.  The runtime does not write to
   anything else that has the name of a shard: a symbolic or hard link, a FIFO,
   or a file that other users can access.

   $ compile_with_plugin +instrument $src -o program
   $ export STATICPROF_COUNTERS=counts
   $ (umask 0; ./program >/dev/null)
   $ assert_equal "$(stat -c %a counts counts/?* | xargs)" '700 600 600 600'
   $ shard=$(echo counts/?*-0.lane); units=$(echo counts/?*.units)
   $ rm $shard
   $ (umask 77; touch link_target hard_linked)
   $ ln -s ../link_target $shard
   $ ln -s ../absent ${shard/-0/-1}
   $ ln hard_linked ${shard/-0/-2}
   $ mkfifo -m 600 ${shard/-0/-3}
   $ install -m 666 /dev/null ${shard/-0/-4}
   $ ./program >/dev/null
   $ assert_file_empty link_target; assert_file_empty hard_linked; assert_file_empty ${shard/-0/-4}; test ! -e absent
   $ assert_exit_status 0 staticprof sample -o run.prof counts
   $ assert_equal "$(get_entry_counts run.prof main)" 1
   $ ln -sf ../link_target $units
   $ ./program >/dev/null
   $ assert_file_empty link_target  */

#include "branchy.h"
