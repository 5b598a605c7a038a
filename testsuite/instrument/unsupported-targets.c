/* Instrumentation is rejected for a target that has no runtime, and prediction
   still works there.

   Variants: -m32 | -mx32

   $ compile_baseline -S $src || skip_test 'this GCC lacks the target'
   $ assert_fails_with 'only 64-bit x86 Linux.*without .instrument' \
       compile_with_plugin +instrument -S $src
   $ compile_with_plugin -S $src -fopt-info-all=info
   $ assert_match info 'predicted weights for control'  */

#include "opaque.h"
