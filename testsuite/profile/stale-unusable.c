/* A function that has moved to another file keeps its counts.  A function is
   predicted instead if it is rewritten, if several other units define its
   name, or if it has changed and the profile has no block hashes.

   $ record_profile run.prof $src
   $ get_profile_source () {
   $   compile_with_plugin +emit=$1 "${@:2}" -c
   $   sed -n 's/^{"name":"work".*"source":"\([a-z]*\)".*$/\1/p' $1/?*.prof
   $ }
   $ cp $src other.c
   $ assert_equal $(get_profile_source a +profile=run.prof other.c) matched
   $ assert_equal $(get_profile_source b +profile=run.prof -DREWRITTEN $src) \
       predicted
   $ sed s/$src/third.c/g run.prof | cat run.prof - >twice.prof
   $ assert_equal $(get_profile_source c +profile=twice.prof other.c) predicted
   $ sed 's/,"hash.code".*}/}/' run.prof >hashless.prof
   $ assert_equal $(get_profile_source d +profile=hashless.prof $src) measured
   $ assert_equal $(get_profile_source e +profile=hashless.prof -DEDITED $src) predicted
   $ staticprof merge -o both.prof hashless.prof run.prof
   $ assert_equal $(get_profile_source f +profile=both.prof -DEDITED $src) \
       matched  */

#include "tally.h"

__attribute__ ((noipa)) void
work (int n)
{
#ifdef REWRITTEN
  while (tally % 5 != (unsigned)n)
    mark (8);
#else
  for (int i = 0; i < n; i++)
    if (i % 4 == 0)
      mark (1);
#endif
#ifdef EDITED
  if (n == 3)
    mark (2);
#endif
}

int
main (void)
{
  work (1000);
  return 0;
}
