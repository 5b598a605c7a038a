/* record passes through its command's standard streams and exit status, and
   saves the counts of a run that fails.

   $ compile_with_plugin +instrument $src -o program
   $ echo 0 | assert_exit_status 0 staticprof record -o run.prof ./program -o x >out
   $ assert_equal "$(cat out)" '3 x'
   $ assert_file_empty stderr
   $ echo 7 | assert_exit_status 7 staticprof record -o run.prof -- ./program >out
   $ assert_equal "$(get_entry_counts run.prof main)" 2
   $ assert_exit_status 143 staticprof record -o run.prof -- sh -c 'kill $$'  */

#include <stdio.h>

int
main (int argc, char **argv)
{
  printf ("%d %s\n", argc, argv[argc - 1]);
  return getchar () - '0';
}
