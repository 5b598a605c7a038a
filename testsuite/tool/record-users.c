/* When root runs record, it counts other users' processes, and its directory
   stays private.  It reports set-id programs, which are never counted.

   $ [ $UID = 0 ] || skip_test 'only root can change its user'
   $ as_user=(setpriv --reuid 1 --regid 1 --clear-groups)
   $ "${as_user[@]}" true || skip_test 'there is no other user'
   $ chmod 755 .
   $ compile_with_plugin +instrument $src -o program
   $ assert_exit_status 0 staticprof record -o run.prof -- "${as_user[@]}" sh -c \
       './program && env -i ./program && ! ls "$STATICPROF_COUNTERS" 2>&-'
   $ assert_file_empty stderr
   $ assert_equal "$(get_entry_counts run.prof main)" 2

   Workers that are forked after a change of user get their own counters.

   $ staticprof record -o workers.prof -- ./program drop
   $ assert_equal "$(get_entry_counts workers.prof count_call)" 3000000

   $ install -o 1 -m 4755 program setuid
   $ [ "$(./setuid)" = privileged ] || skip_test 'set-id bits are ignored here'
   $ assert_exit_status 0 staticprof record -o setuid.prof -- sh -c './setuid; ./program'
   $ assert_match stderr 'could not count 1 instrumented module.* of user 1:'
   $ assert_equal "$(get_entry_counts setuid.prof main)" 1  */

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile int sink;

__attribute__ ((noipa)) static void
count_call (void)
{
  sink = 1;
}

int
main (int argc, [[maybe_unused]] char **argv)
{
  if (getuid () != geteuid ())
    puts ("privileged");
  if (argc == 1)
    return 0;
  if (setuid (1) != 0)
    return 1;
  for (int worker = 0; worker < 3; worker++)
    if (fork () == 0)
      {
        for (int i = 0; i < 1000000; i++)
          count_call ();
        return 0;
      }
  while (wait (NULL) > 0)
    ;
  return 0;
}
