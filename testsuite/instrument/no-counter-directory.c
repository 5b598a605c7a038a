/* Outside `staticprof record', an instrumented program runs normally and
   creates no file.

   $ compile_baseline $src -o expected
   $ compile_with_plugin +instrument $src -o program
   $ mkdir home; cd home
   $ ../expected >../expected.out
   $ HOME=$PWD TMPDIR=$PWD ../program >../program.out 2>&1
   $ assert_files_equal ../expected.out ../program.out
   $ test -z "$(ls -A)"  */

#include "branchy.h"
