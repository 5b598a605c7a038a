/* The fast path for the most common size keeps the check of _FORTIFY_SOURCE,
   and causes no warning where it is inlined into a caller with a smaller
   object.

   $ record_profile run.prof -D_FORTIFY_SOURCE=2 $src
   $ compile_with_plugin -D_FORTIFY_SOURCE=2 -Wall -Werror +profile=run.prof \
       -fopt-info-optimized=info $src -o out
   $ assert_match info 'most common size of 16'
   $ ./out
   $ assert_exit_status 134 ./out overflow
   $ assert_match stderr 'buffer overflow detected'  */

#include <string.h>

static char large_buffer[200], source[200];
static volatile size_t common_size = 16, small_size = 3;

__attribute__ ((noipa)) static void
use_bytes (char *bytes)
{
  (void)bytes;
}

static inline void
copy_bytes (char *to, const char *from, size_t size)
{
  memcpy (to, from, size);
  use_bytes (to), use_bytes (to), use_bytes (to), use_bytes (to),
      use_bytes (to), use_bytes (to), use_bytes (to);
}

__attribute__ ((noipa)) void
copy_to_large (size_t size)
{
  copy_bytes (large_buffer, source, size);
}

__attribute__ ((noipa)) void
copy_to_small (size_t size)
{
  char small_buffer[4];
  copy_bytes (small_buffer, source, size);
}

int
main (int argc, char **argv)
{
  for (int i = 0; i < 100000; i++)
    {
      copy_to_large (common_size);
      if (i % 8 == 0)
        copy_to_small (argc > 1 && argv[1] ? common_size : small_size);
    }
  return 0;
}
