/* The predictions that an instrumenting compile emits match its profile.

   $ record_profile run.prof +model=gcc +emit=guessed $src
   $ staticprof compare run.prof guessed >text
   $ assert_match text '^5 of the 5 functions' '^miss rate +(0\.[0-9]+) +\1 '  */

#include "branchy.h"
