/* On a full or read-only file system the program runs normally, and `record'
   reports the cause.  A file system that fills up after startup neither kills
   the program nor loses a count.

   $ unshare -Urm mount -t tmpfs none . || skip_test 'no private mounts here'
   $ compile_with_plugin +instrument $src -o program
   $ mkdir disk
   $ record_on_tmpfs () {
   $   unshare -Urm sh -c 'mount -t tmpfs -o "$1" none disk &&
   $     TMPDIR=disk "$STATICPROF" record -o run.prof -- sh -c "$2"' - "$@" >out
   $ }
   $ fill_command='cat /dev/zero >disk/filler 2>/dev/null'
   $ assert_exit_status 1 record_on_tmpfs size=1m "$fill_command; ./program"
   $ assert_match out '^ran$'
   $ assert_match stderr 'could not write its counters .*: No space left'
   $ assert_exit_status 1 record_on_tmpfs nr_inodes=2 ./program
   $ assert_match out '^ran$'
   $ assert_match stderr 'cannot write their counters .*: No space left'
   $ assert_exit_status 1 record_on_tmpfs size=1m 'mount -o remount,ro disk; ./program'
   $ assert_match out '^ran$'
   $ assert_match stderr 'cannot write their counters .*: Read-only file system'
   $ assert_exit_status 0 record_on_tmpfs size=1m "./program '$fill_command'"
   $ assert_equal "$(get_entry_counts run.prof mark)" 1000  */

#include "tally.h"

#include <stdlib.h>

int
main (int argc, char **argv)
{
  /* NOLINTNEXTLINE(cert-env33-c): the test's own command.  */
  if (argc > 1 && system (argv[1]) == -1)
    return 1;
  for (int i = 0; i < 1000; i++)
    mark (i);
  puts ("ran");
  return 0;
}
