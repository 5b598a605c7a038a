/* At -O0 and -Og the output is identical to plain GCC's.

   Variants: -O0 | -Og | c++ -O0 | c++ -Og

   $ record_profile run.prof $src
   $ flags='-g -gno-record-gcc-switches -c'
   $ compile_baseline $flags $src -o baseline.o
   $ for option in +model=trees +model=random:1 +profile=run.prof +emit=out; do
   $   compile_with_plugin $option $flags $src -o plugin.o
   $   assert_files_equal baseline.o plugin.o
   $ done  */

#include "branchy.h"
