/* Every edge that instrumentation adds has a probability, which GCC's later
   passes and its verifier require.

   Variants: c | -pthread | c++ -fnon-call-exceptions

   $ dump_early_stage +instrument $src >dump
   $ assert_match dump __staticprof_v6_count_call_target 'goto <bb [0-9]+>; \[[0-9.]+%\]'
   $ assert_no_match dump '\[INV\]|INVALID'  */

#include <string.h>

int
copy_all (char *to, char **from, int n, size_t (*measure) (const char *))
{
  int total = 0;

  for (int i = 0; i < n; i++)
    if (from[i] && *from[i])
      {
        size_t size = measure (from[i]);

        memcpy (to + total, from[i], size);
        total += size > 3 ? (int)size : 4;
      }
  return total;
}
