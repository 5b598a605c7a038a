/* The profile is byte-identical for any order and grouping of the training
   runs.

   $ compile_with_plugin +instrument $src -o instrumented
   $ for n in 1 20 300; do staticprof record -o ascending -- ./instrumented \
       $n; done
   $ staticprof record -o descending -- sh -c \
       './instrumented 300; ./instrumented 20; ./instrumented 1'
   $ for n in 20 1 300; do staticprof record -o run$n -- ./instrumented $n; \
       done
   $ staticprof merge -o merged run300 run1 run20
   $ assert_match ascending '"target.name":\["even","odd"\]' \
       '"value.value":\[1,20,44\]'
   $ assert_files_equal ascending descending
   $ assert_files_equal ascending merged  */

#include "tally.h"

#include <stdlib.h>
#include <string.h>

static void
even (void)
{
  mark (2);
}

static void
odd (void)
{
  mark (1);
}

void (*volatile handlers[]) (void) = { even, odd };
char from[64], to[64];

int
main (int argc, char **argv)
{
  int n = atoi (argv[argc - 1]);

  for (int i = 0; i < n; i++)
    handlers[n % 2]();
  memcpy (to, from, n % 64);
  return 0;
}
