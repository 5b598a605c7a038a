/* An unusable profile causes a warning that gives the cause and the remedy,
   and the unit is predicted.

   $ compile_with_plugin -c $src -o predicted.o
   $ assert_warning () {
   $   assert_exit_status 0 compile_with_plugin +profile=bad.prof -c $src -o \
         actual.o
   $   assert_match stderr "warning: .*$1.*give .profile=. a file"
   $   assert_files_equal predicted.o actual.o
   $ }
   $ assert_warning 'cannot read bad.prof: No such file'
   $ : >bad.prof; assert_warning 'bad.prof is not a staticprof profile'
   $ cp predicted.o bad.prof; assert_warning \
       'bad.prof is not a staticprof profile'
   $ sed 's/"runs":/&-/' $fixtures/v1.prof >bad.prof; assert_warning \
       'corrupt header'
   $ rm bad.prof; mkdir bad.prof; assert_warning 'contains no profile'  */

#include "branchy.h"
