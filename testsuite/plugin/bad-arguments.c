/* A bad argument is an error that names it and the remedy.

   $ assert_rejected () {
   $   assert_fails_with "$1" compile_with_plugin "${@:2}" -c $src -o out.o
   $ }
   $ assert_rejected 'staticprof-color.: unknown option; the options are' +color
   $ assert_rejected 'unknown option.*profile=PATH' +profiles=x
   $ for key in profile model emit graphs skip growth param exclude limit digest; do
   $   assert_rejected "a value is missing; write $key=" +$key
   $   assert_rejected "a value is missing; write $key=" +$key=
   $ done
   $ for value in x -1 1.5 12% 99999999999999999999; do
   $   for key in growth= limit= model=random:; do
   $     assert_rejected "'$value' is not an integer from 0 to" +$key$value
   $   done
   $ done
   $ assert_rejected "no transformation is named 'x'; use all, .*superblock" +skip=all,x
   $ assert_rejected "it takes no value; remove '=1'" +strict=1
   $ assert_rejected "unknown instrumentation 'x'; write instrument=edges" +instrument=x
   $ assert_rejected 'encoded= cannot be nested' +encoded=encoded%3Dstrict
   $ assert_rejected 'exclude each other' +instrument +profile=x
   $ test ! -e out.o
   $ compile_with_plugin +instrument=edges +digest=ab12 -c $src  */

#include "opaque.h"
