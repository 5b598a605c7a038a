/* A corrupt record is reported and skipped, and the other records are used.
   This holds for a compilation, even with -Werror, and for merge and record.

   $ record_profile run.prof $src
   $ grep -v '^{"name":"classify"' run.prof >edited.prof
   $ staticprof merge -o rest.prof edited.prof
   $ compile_with_plugin +profile=edited.prof -c $src -o rest.o
   $ for corruption in 's/"weights":\[/&-/' 's/"to":\[2/"to":[999/' 's/.\{40\}$//' \
       's/"hash.test":\[0,/"hash.test":[/'; do
   $   sed "2$corruption" run.prof >bad.prof
   $   message='bad.prof:2: skipped the corrupt record of classify'
   $   assert_exit_status 0 compile_with_plugin +profile=bad.prof -Werror -c \
         $src -o bad.o
   $   assert_match stderr "note: .*$message"
   $   assert_files_equal rest.o bad.o
   $   assert_exit_status 0 staticprof merge -o sum.prof bad.prof
   $   assert_match stderr "$message"
   $   assert_files_equal rest.prof sum.prof
   $ done
   $ assert_fails_with "error: .*$message" compile_with_plugin \
       +profile=bad.prof +strict -c $src
   $ assert_fails_with "$message" staticprof merge --strict -o rejected.prof \
       bad.prof
   $ test ! -e rejected.prof
   $ ls -A | assert_no_match - '\.damaged$'

   When the file is replaced, its corrupt lines are saved beside it.

   $ sed -n 2p bad.prof >line
   $ cp bad.prof merged.prof
   $ assert_exit_status 0 staticprof merge -o merged.prof merged.prof
   $ assert_files_equal line .merged.prof.damaged
   $ assert_exit_status 0 staticprof record -o bad.prof -- ./instrumented \
       >instrumented.out
   $ assert_match stderr 'are saved in .bad.prof.damaged'
   $ assert_files_equal line .bad.prof.damaged
   $ assert_match_count 1 stderr "$message"
   $ assert_equal "$(get_entry_counts bad.prof main) $(get_entry_counts bad.prof classify)" '2 1001'
   $ mkdir runs; sed '3i<<<<<<< HEAD' run.prof >runs/a; tail -n 1 run.prof >runs/b
   $ assert_exit_status 0 staticprof merge -o sum.prof runs
   $ assert_match stderr 'runs/a:3: skipped a corrupt line' \
       'skipped runs/b, which'
   $ assert_files_equal run.prof sum.prof

   Directory entries that are not profiles are skipped too.

   $ compile_with_plugin +graphs=runs -c $src
   $ mkdir runs/more; mkfifo runs/pipe
   $ echo '{"format":"other"}' >runs/settings
   $ assert_exit_status 0 staticprof merge -o sum.prof runs
   $ assert_match stderr 'graphs, which' 'more, which' 'pipe, which' \
       'settings, which'
   $ assert_files_equal run.prof sum.prof  */

#include "branchy.h"
