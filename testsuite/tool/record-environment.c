/* record counts descendants that have cleared their environment, including
   orphans.  It counts neither those of a concurrent record nor an unrelated
   process.

   Variants: c | -static

   $ baseline_supports || skip_test 'these flags do not link'
   $ compile_with_plugin +instrument=context $src -o program
   $ mkdir program.counters
   $ mkfifo started finished
   $ staticprof record -o first.prof -- env -i /bin/sh -c \
       './program; echo >started; read line <finished; (./program &)' 2>first &
   $ read -r <started
   $ staticprof record -o second.prof -- env -i ./program 2>second
   $ env -i ./program
   $ echo >finished; wait $!
   $ assert_file_empty first; assert_file_empty second
   $ assert_equal "$(get_entry_counts first.prof main) $(get_entry_counts first.prof count_call)" '2 4'
   $ assert_equal "$(get_entry_counts second.prof main) $(get_entry_counts second.prof count_call)" '1 2'
   $ staticprof sample -o unrelated.prof program.counters
   $ assert_equal "$(get_entry_counts unrelated.prof main)" 1

   The nearest record ancestor counts a process, unless STATICPROF_COUNTERS is
   set.

   $ staticprof record -o outer.prof -- sh -c \
       './program; "$STATICPROF" record -o inner.prof -- env -i ./program
   $    STATICPROF_COUNTERS=named ./program'
   $ staticprof sample -o named.prof named
   $ for name in outer inner named; do assert_equal "$(get_entry_counts $name.prof main)" 1; done  */

#include <sys/wait.h>
#include <unistd.h>

static volatile int sink;

__attribute__ ((noipa)) static void
count_call (void)
{
  sink = 1;
}

int
main (void)
{
  if (fork () > 0)
    wait (NULL);
  count_call ();
  return 0;
}
