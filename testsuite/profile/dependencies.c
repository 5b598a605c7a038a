/* -MD and the related options list the profile, or a directory and its files,
   as dependencies, even if the compilation does not use them.

   Variants: c | c++

   $ record_profile 'my run.prof' $src
   $ : >empty.c
   $ for flags in "-c $src" "-O0 -c $src" "-E $src -o out.i" "-c empty.c" \
       "-fsyntax-only $src" "-save-temps -c $src"; do
   $   rm -f out.d
   $   compile_with_plugin '+profile=my run.prof' -MMD -MP -MF out.d $flags
   $   assert_match out.d ': (dependencies|empty)\.c' ' my\\ run\.prof' \
         '^my\\ run\.prof:'
   $ done
   $ mkdir runs; cp 'my run.prof' runs/a; echo corrupt >runs/b
   $ cp $fixtures/sure.json .
   $ compile_with_plugin +profile=runs +model=sure.json -M $src |
       tr -s ' \\' '\n\n' >listed
   $ assert_match listed '^runs$' '^runs/a$' '^runs/b$' '^sure.json$'
   $ compile_with_plugin +profile=absent -MM $src | assert_no_match - absent
   $ compile_with_plugin +profile=absent -MM -MP $src |
       assert_match - '^absent:'  */

#include "branchy.h"
