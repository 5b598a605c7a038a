/* A simple loop over an array is counted exactly, in its preheader, so that it
   can still become a call to memset.

   Variants: c | -O3 -ftrapv | -pthread | -g -fcompare-debug

   $ assert_counts_match_gcov $src
   $ compile_with_plugin +instrument -S $src -o instrumented.s
   $ [[ ${variant[*]} = *trapv ]] || get_function_assembly clear instrumented.s | assert_match - memset  */

#include "tally.h"

static unsigned data[300];

__attribute__ ((noipa)) static void
clear (unsigned *words, int n)
{
  for (int i = 0; i < n; i++)
    words[i] = 0;
}

__attribute__ ((noipa)) static void
run_loops (unsigned *start, const unsigned *end, int n, unsigned char small)
{
  int i = 0;

  for (unsigned *p = start; p < end; p += 2)
    *p += 3;
  for (int j = n; j >= -3; j--)
    data[j + 3] ^= 5;
  do
    data[i] += 7;
  while (++i < n);
  for (unsigned char c = small; c != 4; c++)
    data[c]++;
  for (i = 0;; i += 4)
    {
      data[i] += 9;
      if (i > n)
        break;
      data[i + 1] *= 3;
    }
}

int
main (void)
{
  for (int n = -2; n < 40; n++)
    {
      clear (data, n);
      run_loops (data + 5, data + 2 + n, n, n * 7);
      mark (data[3] + data[9]);
    }
  printf ("%u\n", tally);
  return 0;
}
