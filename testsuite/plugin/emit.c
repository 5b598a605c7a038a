/* emit= writes one profile for each unit, and does not change the code.

   $ compile_with_plugin -c $src -o default.o
   $ compile_with_plugin '+emit=new/my directory' -c $src -o out.o
   $ assert_files_equal default.o out.o
   $ compile_with_plugin '+emit=new/my directory' -c $src -o out.o
   $ ls 'new/my directory' | assert_match_count 1 - .
   $ mkdir other; cp $src other
   $ compile_with_plugin '+emit=new/my directory' -c other/$src -o other/out.o
   $ ls -A 'new/my directory' | assert_match_count 2 - '^emit\.c-.*\.prof$'
   $ assert_fails_with 'give .emit=. a writable directory' compile_with_plugin +emit=out.o/x -c $src  */

#include "branchy.h"
