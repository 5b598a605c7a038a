/* A capture omits a write-only buffer, and most of one that is read sparsely.
   It keeps a buffer that is updated, and one that is searched without a match,
   since that determines the call's speed.  The next capture inherits the
   unchanged buffers from its base.

   $ . $TESTSUITE/tune/support/tune.sh
   $ capture_program $src
   $ awk '/a call of/ { print int (100 * $13 / $10), int (100 * $16 / $10); exit }' capture.log >percentages
   $ read -r reachable needed <percentages
   $ assert_in_range $reachable 95 100
   $ assert_in_range $needed 24 36
   $ awk '/a call of/ { percentage = int (100 * $19 / $10) } END { print percentage }' capture.log >percentage
   $ assert_in_range $(cat percentage) 11 20
   $ run_tuner replay -w work -t 1 --settings -funroll-loops >replay.log
   $ assert_match replay.log '^  convert.* gains'  */

#include <unistd.h>

enum
{
  N = 1 << 16
};

unsigned write_only[2 * N], read_write[N], searched[N], sparse[4 * N];

__attribute__ ((noipa)) static int
convert (unsigned seed)
{
  for (unsigned i = 0; i < 4 * N; i += 1024)
    seed += sparse[i];
  for (int round = 0; round < 20; round++)
    for (unsigned i = 0; i < N; i++)
      {
        if (searched[i] == 7)
          return 1;
        write_only[2 * i] = write_only[2 * i + 1] = seed = seed * 31 + i;
        read_write[i] += seed;
      }
  return 0;
}

int
main (void)
{
  int found = 0;

  for (unsigned i = 0; i < 4 * N; i++)
    sparse[i] = searched[i / 4] = 8 + i;
  for (unsigned i = 0; i < 60; i++)
    found += convert (i) + write (STDOUT_FILENO, "", 0);
  return found;
}
