/* A stale or missing profile is an error only with the argument `strict'.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +strict -c $src
   $ compile_with_plugin +profile=run.prof -DCHANGED -Werror \
       -fopt-info-missed=info -c $src
   $ assert_match info 'the profile of main is stale'
   $ assert_fails_with \
       'main. has changed since run.prof was recorded; record it again' \
       compile_with_plugin +profile=run.prof +strict -DCHANGED -c $src
   $ assert_fails_with 'error: .*cannot read absent.prof' \
       compile_with_plugin +profile=absent.prof +strict -c $src
   $ mkdir new; echo 'int main (void) { for (;;); }' >new/$src
   $ compile_with_plugin +profile=run.prof -Werror -c new/$src 2>note
   $ assert_match note 'note: .*run.prof fits no function of new.strict.c'
   $ echo 'int other (int x) { return x; }' >other.c
   $ assert_fails_with 'run.prof has no function of other.c' \
       compile_with_plugin +profile=run.prof +strict -c other.c
   $ compile_with_plugin +emit=guesses -c $src
   $ assert_fails_with 'no measured run' compile_with_plugin \
       +profile=guesses +strict -c $src  */

#include "tally.h"

int
main (void)
{
  mark (1);
#ifdef CHANGED
  if (tally > 1)
    mark (2);
#endif
  return 0;
}
