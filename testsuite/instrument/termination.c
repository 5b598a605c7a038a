/* No kind of process termination loses a count, and none requires a change to
   the program.

   Variants: -O0 | -O2

   $ compile_with_plugin +instrument $src -o program
   $ ulimit -c 0
   $ for method in 5:quick_exit 134:abort 139:segv 143:term 0:exec 0:vfork \
       0:chdir 0:closefrom 0:pthread_exit; do
   $   assert_exit_status ${method%:*} staticprof record -o $method.prof -- ./program ${method#*:}
   $   assert_equal "$(get_entry_counts $method.prof main) $(get_entry_counts $method.prof mark)" '1 1000'
   $   assert_equal "$(get_edge_weights $method.prof run_loop tf)" '1000 1'
   $ done  */

#include "tally.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int *volatile null_pointer;

__attribute__ ((noipa)) static void
run_loop (void)
{
  for (int i = 0; i < 1000; i++)
    mark (i);
}

__attribute__ ((noipa)) static void
terminate (const char *method)
{
  if (strcmp (method, "quick_exit") == 0)
    quick_exit (5);
  if (strcmp (method, "abort") == 0)
    abort ();
  if (strcmp (method, "segv") == 0)
    *null_pointer = 0;
  if (strcmp (method, "term") == 0)
    raise (SIGTERM);
  if (strcmp (method, "pthread_exit") == 0)
    pthread_exit (NULL);
  if (strcmp (method, "exec") == 0
      /* NOLINTNEXTLINE(*.vfork,bugprone-unsafe-functions) */
      || (strcmp (method, "vfork") == 0 && !vfork ()))
    {
      execlp ("true", "true", NULL);
      _exit (1);
    }
}

int
main (int argc, char **argv)
{
  const char *method = argv[argc - 1];

  if (strcmp (method, "chdir") == 0 && chdir ("/") != 0)
    return 1;
  if (strcmp (method, "closefrom") == 0)
    closefrom (0);
  run_loop ();
  terminate (method);
  return 0;
}
