/* Counts survive a termination that runs no exit handler.

   Variants: -O0 | -O2

   $ compile_with_plugin +instrument $src -o program
   $ assert_exit_status 3 staticprof record -o exit.prof -- ./program
   $ assert_exit_status 137 staticprof record -o kill.prof -- ./program kill
   $ for profile in exit.prof kill.prof; do
   $   assert_equal "$(get_entry_counts $profile mark)" 1000
   $   assert_equal "$(get_edge_weights $profile run_loop tf)" '1000 1'
   $ done  */

#include "tally.h"

#include <signal.h>
#include <unistd.h>

__attribute__ ((noipa)) static void
run_loop (void)
{
  for (int i = 0; i < 1000; i++)
    mark (i);
}

int
main (int argc, char **argv)
{
  run_loop ();
  if (argc > 1 && argv[1])
    raise (SIGKILL);
  _exit (3);
}
