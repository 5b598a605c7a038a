/* With -fprofile-use, GCC's counts take precedence over the model and
   profile=.

   $ compile_baseline -fprofile-generate -c $src -o unit.o
   $ compile_baseline -fprofile-generate unit.o -o program
   $ ./program >program.out
   $ record_profile run.prof $src
   $ for option in +model=random:1 +profile=run.prof; do
   $   compile_with_plugin $option +emit=out -fprofile-use -c $src -o unit.o \
         -fdump-ipa-all-blocks-details
   $   get_function_dump classify unit*i.staticprof >dump
   $   assert_match dump 'count 1001 \(precise' 'count 13000 \(precise'
   $   assert_no_match dump 'estimated locally|adjusted'
   $   assert_match_count 5 out/$src* '"source":"counted"'
   $ done  */

#include "branchy.h"
