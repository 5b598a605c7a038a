/* 10,000 short processes share a few counter shards, and all their counts and
   call targets are kept.  Most are only forked, and the rest also call exec.

   $ link=-static-pie; baseline_supports $link -fPIE || link=-pie
   $ compile_with_plugin +instrument $link -fPIE $src -o program
   $ staticprof record -o run.prof -- \
       sh -c './program 1000; cp -r --sparse=always "$STATICPROF_COUNTERS" saved'
   $ assert_in_range "$(ls saved | grep -c '\.lane$')" 1 40
   $ assert_in_range "$(du -sk saved | cut -f1)" 1 1000
   $ assert_equal "$(get_entry_counts run.prof main) $(get_entry_counts run.prof call_target)" '1001 10000'
   $ staticprof show -n 0 run.prof >listing
   $ assert_match_count 5 listing '^ +2000 +20.0%  to [a-e] from .* in call_target$'  */

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define TARGET(name, value)                                                   \
  static int name (void) { return value; }

TARGET (a, 1)
TARGET (b, 2)
TARGET (c, 3)
TARGET (d, 4)
TARGET (e, 5)

/* No single process has more targets than slots, but together they do.  */
__attribute__ ((noipa)) static int
call_target (int i)
{
  static int (*const targets[]) (void) = { a, b, c, d, e };

  return targets[i % 5]();
}

/* Make one indirect call in this process and in each of nine children.  */
static int
run_ten_processes (void)
{
  for (int i = 0; i < 9; i++)
    {
      if (fork () == 0)
        _exit (call_target (i));
      wait (NULL);
    }
  return call_target (9);
}

int
main (int argc, char **argv)
{
  if (argc == 1)
    return run_ten_processes ();
  for (int i = 0; i < atoi (argv[1]); i++)
    {
      if (i >= 4)
        wait (NULL);
      if (fork () == 0)
        _exit (execl (argv[0], argv[0], NULL));
    }
  while (wait (NULL) > 0)
    ;
  return 0;
}
