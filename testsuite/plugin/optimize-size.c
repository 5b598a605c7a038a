/* Code that is optimized for size does not grow.

   Variants: -Os | -Oz | c++ -Os

   $ baseline_supports || skip_test 'this GCC lacks the level'
   $ record_profile run.prof $src
   $ compile_baseline -c $src -o baseline.o
   $ for option in +model={trees,random:1,random:2} +profile=run.prof; do
   $   compile_with_plugin $option +growth=300 -c $src -o plugin.o
   $   assert_in_range $(get_text_size plugin.o) 1 $(get_text_size baseline.o)
   $ done  */

#include "branchy.h"
