/* model=gcc keeps GCC's guesses: with no transformation, the code is GCC's.

   Variants: c | c++

   $ compile_baseline -S $src -o baseline.s
   $ compile_with_plugin +model=gcc +skip=all +emit=out -S $src -o plugin.s
   $ assert_files_equal baseline.s plugin.s
   $ assert_match_count 5 out/$src* '"source":"guessed"'  */

#include "branchy.h"
