/* `record --tests' weights each process alike, removes its shards soon after
   it ends, and keeps its records apart from a workload's in any merge.

   Twelve short processes outvote one that is 10,000 times as long, in a branch
   and in an indirect call:

   $ compile_with_plugin +instrument $src -o instrumented
   $ short='for i in $(seq 12); do ./instrumented 300 0; done'
   $ long='./instrumented 3000000 1'
   $ mkdir tmp; TMPDIR=$PWD/tmp staticprof record --tests -o tests.prof -- \
       sh -c "$short; $long; ls -R tmp | grep -c 'lane\$' >shard-count"
   $ assert_in_range $(<shard-count) 1 3
   $ staticprof show tests.prof &>shown
   $ assert_match shown '^13 runs' 'weighted by process' \
       " 2[0-9]\.[0-9]%  $src:[0-9]+ in choose" \
       ' 7[0-9]\.[0-9]%  to decrement'

   Separate recordings have the same weights:

   $ staticprof record --tests -o parts.prof -- sh -c "$short"
   $ staticprof record --tests -o parts.prof -- $long
   $ assert_equal "$(get_edge_weights parts.prof choose tf)" \
       "$(get_edge_weights tests.prof choose tf)"

   A workload wins, whatever the order and the grouping:

   $ staticprof record -o workload.prof -- ./instrumented 50 1
   $ staticprof merge -o left.prof tests.prof workload.prof
   $ staticprof merge -o left.prof left.prof parts.prof
   $ staticprof merge -o right.prof parts.prof tests.prof
   $ staticprof merge -o right.prof workload.prof right.prof
   $ assert_files_equal left.prof right.prof
   $ mkdir directory; cp tests.prof workload.prof directory
   $ cat workload.prof tests.prof >concatenated.prof
   $ for profile in left.prof directory concatenated.prof; do \
       staticprof show $profile &>shown; \
       assert_match shown '^1 run; 3 of 4' 'the 1 function.s. that only they'; \
       assert_match shown " 50 +100\.0%  $src:[0-9]+ in choose"; \
     done  */

#include <stdlib.h>

static volatile int total;

static void
increment (void)
{
  total++;
}

static void
decrement (void)
{
  total--;
}

static void (*volatile const operations[]) (void) = { decrement, increment };

__attribute__ ((noipa)) void
choose (int direction)
{
  if (direction != 0)
    total = 0;
  operations[direction]();
}

int
main (__attribute__ ((unused)) int argc, char **argv)
{
  int direction = atoi (argv[2]);

  for (int i = atoi (argv[1]); i > 0; i--)
    choose (direction);
  return 0;
}
