/* Under -flto the program is correct if the plugin is absent from the link,
   and if only some units were compiled with it.

   $ echo 'void classify (int); void more (void) { classify (9); }' >more.c
   $ compile_baseline $src -o expected; ./expected >expected.out
   $ record_profile run.prof $src
   $ compile_baseline -flto -c more.c
   $ for option in +model={trees,random:1} +profile=run.prof; do
   $   compile_with_plugin $option -flto -c $src -o unit.o
   $   compile_baseline -flto -Werror unit.o more.o -Wl,-u,more -o actual
   $   ./actual | assert_files_equal expected.out -
   $ done  */

#include "branchy.h"
