/* A hot memcpy or memset gets a fast path for its most common size over all
   merged runs, and remains correct for other sizes.

   Variants: c | c++ | -D_FORTIFY_SOURCE=2 | -fprofile-update=atomic

   $ record_profile run.prof $src
   $ compile_with_plugin -Wall -Werror +profile=run.prof -fopt-info-optimized=info $src -o out
   $ assert_match_count 2 info 'fast path'
   $ assert_match info 'most common size of 24$' 'most common size of 3$'
   $ ./out >out.out
   $ assert_files_equal instrumented.out out.out
   $ staticprof record -o other.prof -- ./instrumented other
   $ staticprof merge -o sum.prof run.prof -w 3,other.prof
   $ compile_with_plugin +profile=sum.prof -fopt-info-optimized=merged -c $src
   $ assert_match merged 'most common size of 40$'
   $ assert_no_match merged 'most common size of 24$'
   $ compile_with_plugin +profile=run.prof +skip=copy-size -fopt-info-all=skipped -c $src
   $ assert_no_match skipped 'fast path'  */

#include <stdio.h>
#include <string.h>

__attribute__ ((noipa)) char *
copy_bytes (char *to, const char *from, size_t size)
{
  return (char *)memcpy (to, from, size) + size;
}

__attribute__ ((noipa)) void
fill_bytes (char *to, int byte, size_t size, size_t varying_size)
{
  memset (to, byte, size);
  memset (to + 8, byte + 1, varying_size);
}

int
main (int argc, char **argv)
{
  static char from[300], to[300];
  size_t common_size = argc > 1 && argv[1] ? 40 : 24;
  unsigned sum = 0;

  for (int i = 0; i < 50000; i++)
    {
      fill_bytes (from, i, i % 10 ? 3 : 5, i % 200);
      sum = sum * 31
            + copy_bytes (to, from,
                          i % 8 ? common_size : (size_t)i % 250 + 1)[-1];
      sum += to[i % 300];
    }
  printf ("%u\n", sum);
  return 0;
}
