/* Call targets and memcpy sizes follow their blocks through an edit.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=fresh -c $src
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=stale \
       -DEDITED -c $src
   $ compile_with_plugin -fopt-info-optimized=predicted -DEDITED -c $src
   $ pattern='staticprof: .*(promoted to common_target|fast path.* 24\>)'
   $ assert_match_count 2 fresh "$pattern"
   $ assert_match_count 2 stale "$pattern"
   $ assert_no_match predicted "$pattern"  */

#include "tally.h"

#include <string.h>

static int
common_target (int x)
{
  return x + 1;
}

int (*volatile handler) (int) = common_target;
char from[64], to[64];

__attribute__ ((noipa)) void
work (int n, size_t size)
{
  for (int i = 0; i < n; i++)
    {
#ifdef EDITED
      if (tally == 77)
        mark (1);
#endif
      if (i % 8)
        mark (handler (i));
      memcpy (to, from, size);
    }
}

int
main (void)
{
  work (100000, 24);
  return 0;
}
