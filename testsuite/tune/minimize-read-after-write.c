/* A capture keeps the data that its call reads, even if the first access to
   the page is a store and other data would give the same result.  The workload
   may signal its own process group.

   $ . $TESTSUITE/tune/support/tune.sh
   $ run_tuner capture -w work --run "trap '' TERM; ./program; kill 0" \
       --build "$compiler -O2 \$STATICPROF_FLAGS $src -o program" >capture.log
   $ skip_unless_replay_supported capture.log
   $ assert_match capture.log '^Region count_matches'
   $ sed -n 's/.*needed \([0-9]*\) kB.*$/\1/p' capture.log | sort -n | sed -n 1p >needed
   $ assert_in_range $(cat needed) 60 100  */

#include <stdio.h>

enum
{
  N_PAGES = 16,
  KEYS_PER_PAGE = 1023
};

static struct
{
  volatile int visited;
  int keys[KEYS_PER_PAGE];
} __attribute__ ((aligned (4096))) pages[N_PAGES];

__attribute__ ((noipa)) static int
count_matches (int key)
{
  int n = 0;

  for (int p = 0; p < N_PAGES; p++)
    {
      pages[p].visited = 1;
      __asm__ volatile ("" ::: "memory");
      for (int round = 0; round < 100; round++)
        for (int i = 0; i < KEYS_PER_PAGE; i++)
          n += pages[p].keys[i] == key + round;
    }
  return n;
}

int
main (void)
{
  for (int i = 0; i < N_PAGES * KEYS_PER_PAGE; i++)
    pages[i / KEYS_PER_PAGE].keys[i % KEYS_PER_PAGE] = i * 7;
  for (int i = 0; i < 100; i++)
    {
      printf ("%d\n", count_matches (1000000));
      fflush (stdout);
    }
  return 0;
}
