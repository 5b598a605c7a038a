/* `disable' leaves GCC's output unchanged, and overrides all other options.

   Variants: c | c++

   $ compile_baseline -S $src -o baseline.s
   $ compile_with_plugin +model=random:1 -S $src -o enabled.s
   $ assert_files_differ baseline.s enabled.s
   $ compile_with_plugin +disable +instrument +profile=absent +emit=out -S $src -o off.s
   $ assert_files_equal baseline.s off.s
   $ test ! -e out

   So does `witness', in any order of the options.

   $ compile_with_plugin +instrument +witness +instrument=context -S $src -o witness.s
   $ assert_files_equal baseline.s witness.s  */

#include "branchy.h"
