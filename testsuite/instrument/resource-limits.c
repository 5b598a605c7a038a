/* Under a limit on file sizes or file descriptors, the program runs normally,
   and `record' reports the loss even though other processes were counted.

   $ compile_baseline $src -o expected; ./expected >expected.out
   $ compile_with_plugin +instrument -static $src -o program
   $ for limit in '-f 0:File too large' '-f 5:File too large' \
       '-n 3:Too many open files'; do
   $   rm -f run.prof
   $   assert_exit_status 0 staticprof record -o run.prof -- bash -c \
         "set -o pipefail; (ulimit ${limit%:*}; ./program) | cat; ./program" >out
   $   cat expected.out expected.out | assert_files_equal out -
   $   assert_match stderr "could not write its counters to .*: ${limit#*:}"
   $   assert_equal "$(get_entry_counts run.prof main)" 1
   $ done  */

#include "branchy.h"
