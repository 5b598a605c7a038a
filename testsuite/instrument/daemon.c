/* `record' waits for a daemon that outlives its command.  A daemon that keeps
   running can be sampled, and loses no count even to SIGKILL.

   $ compile_with_plugin +instrument $src -o program
   $ mkfifo requests replies started
   $ send_request () { echo >requests; read -r daemon <replies; }
   $ trap '[ -z "${daemon-}" ] || kill -KILL $daemon' EXIT

   The request is sent only after the command has ended.

   $ staticprof record -o waited.prof -- sh -c './program 1; echo $$ >started' &
   $ read -r command <started
   $ while kill -0 $command; do sleep 0.05; done
   $ send_request; daemon=
   $ wait $!
   $ assert_equal "$(get_entry_counts waited.prof mark)" 100

   $ assert_exit_status 0 staticprof record --wait 0 -o early.prof -- ./program 9
   $ assert_match stderr 'still running' 'stay in .*staticprof sample'
   $ assert_equal "$(get_entry_counts early.prof main) $(get_entry_counts early.prof mark)" '1 0'
   $ for n in 100 200; do
   $   send_request
   $   staticprof sample -o live.prof --pid $daemon
   $   assert_equal "$(get_entry_counts live.prof main) $(get_entry_counts live.prof mark)" "1 $n"
   $ done
   $ send_request; kill -KILL $daemon; daemon=
   $ staticprof sample -o dead.prof staticprof.*
   $ assert_equal "$(get_entry_counts dead.prof mark)" 300

   `record' does not wait for a child that it inherits from the shell.

   $ staticprof record -o piped.prof -- ./program 0 2> >(cat >messages)
   $ wait $!
   $ assert_file_empty messages  */

#include "tally.h"

#include <stdlib.h>
#include <unistd.h>

static void
serve_request (void)
{
  FILE *pipe = fopen ("requests", "r");

  if (!pipe)
    exit (1);
  while (getc (pipe) != EOF)
    ;
  fclose (pipe);
  for (int i = 0; i < 100; i++)
    mark (i);
  pipe = fopen ("replies", "w");
  fprintf (pipe, "%d\n", getpid ());
  fclose (pipe);
}

int
main (int argc, char **argv)
{
  if (daemon (1, 0) != 0)
    return 1;
  alarm (200);
  for (int n = atoi (argv[argc - 1]); n > 0; n--)
    serve_request ();
  return 0;
}
