/* param=NAME:VALUE overrides a threshold, and the last value of a name wins.

   $ list_missed () {
   $   compile_with_plugin "$@" -fopt-info-missed -c $src 2>&1
   $ }
   $ list_missed | assert_no_match - 'blocks, and the limit is'
   $ list_missed +param=max-function-blocks:3 +param=count-scaling-margin:8 |
       assert_match - 'blocks, and the limit is 3$'
   $ list_missed +param=max-function-blocks:3 +param=max-function-blocks:4 |
       assert_match - 'blocks, and the limit is 4$'
   $ list_missed +param=help | assert_match - '^max-function-blocks:100000 '

   An unknown name or an invalid value is an error.

   $ assert_rejected () {
   $   assert_fails_with "$1" compile_with_plugin +param="$2" -c $src
   $ }
   $ assert_rejected "unknown parameter 'color'; param=help lists" color:1
   $ assert_rejected 'does not have the form NAME:VALUE' max-function-blocks
   $ for value in '' x 2.5 1 1000000000; do
   $   assert_rejected "invalid value '$value'.*expected an integer from 2 to" \
         max-function-blocks:$value
   $ done

   An LTO link parses its own.

   $ compile_with_plugin -flto -c $src -o unit.o
   $ assert_fails_with "unknown parameter 'color'" \
       compile_with_plugin -flto +param=color:1 unit.o  */

#include "branchy.h"
