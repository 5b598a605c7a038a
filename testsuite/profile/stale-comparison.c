/* `staticprof compare' matches the branches of functions whose CFGs differ.

   $ record_profile old.prof $src
   $ record_profile new.prof $src -DEDITED
   $ staticprof compare --json new.prof old.prof | tr -d ' \n' >scores
   $ assert_match scores '"matched_share":1(\.0*)?,'

   Of 3001 branch executions, the old branches mispredict 100 and 1, and the
   new one half of 1000.

   $ assert_match scores '"miss_rate":\{"other":0\.200[23]'  */

#include "tally.h"

volatile int never;

int
main (void)
{
  for (int i = 0; i < 1000; i++)
    {
#ifdef EDITED
      if (never)
        mark (2);
#endif
      if (i % 10 == 0)
        mark (1);
    }
  return 0;
}
