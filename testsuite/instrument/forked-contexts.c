/* Concurrent child processes lose no counts, even in a unit that does not call
   fork, and keep the calling context in which they were forked.

   $ compile_with_plugin +instrument=context -DOTHER -S $src -o other.s
   $ get_function_assembly count_call other.s | assert_no_match - lock
   $ compile_with_plugin +instrument=context $src other.s -o instrumented
   $ staticprof record -o run.prof -- sh -c './instrumented && ./instrumented'
   $ assert_equal "$(get_entry_counts run.prof count_call)" 16000000
   $ staticprof show run.prof | assert_match - '16000000 .* main:[0-9]+ > .* in count_call'  */

#include <sys/wait.h>
#include <unistd.h>

void count_call (void);

#ifdef OTHER

static volatile int call_count;

void
count_call (void)
{
  call_count++;
}

#else

int
main (void)
{
  for (int child = 0; child < 4; child++)
    if (fork () == 0)
      {
        for (int i = 0; i < 2000000; i++)
          count_call ();
        return 0;
      }
  while (wait (NULL) > 0)
    ;
  return 0;
}

#endif
