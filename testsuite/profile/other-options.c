/* A profile works together with a precompiled header that was built without
   it, and with GCC's own profiling options.

   $ record_profile run.prof $src
   $ echo '#include <stdio.h>' >early.h
   $ compile_baseline -x c-header early.h -o early.h.gch
   $ for flags in '-include early.h -Winvalid-pch -Werror' -ftest-coverage \
       '-fprofile-use -Wno-missing-profile'; do
   $   rm -f info
   $   compile_with_plugin +profile=run.prof +strict $flags \
         -fopt-info-all=info $src -o out
   $   assert_match info 'measured weights for classify'
   $   ./out >out.out
   $   assert_files_equal instrumented.out out.out
   $ done  */

#include "branchy.h"
