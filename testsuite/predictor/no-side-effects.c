/* Prediction needs no link and no training run, so it works in a cross build.
   It adds no file, symbol or library dependency to the output.

   $ mkdir build; cd build
   $ compile_baseline -c ../$src -o ../baseline.o
   $ compile_with_plugin -c ../$src -o predicted.o -fopt-info-note=../remarks
   $ assert_match ../remarks 'predicted weights for'
   $ assert_equal "$(ls -A)" predicted.o
   $ assert_equal "$(nm -gj predicted.o)" "$(nm -gj ../baseline.o)"  */

#include "branchy.h"
