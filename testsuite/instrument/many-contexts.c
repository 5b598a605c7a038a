/* A million contexts take bounded space and lose no counts.  A hot context
   that first occurs after them still gets its own entry, and forked children
   are counted too.

   Variants: c | -static | -O0

   $ compile_with_plugin +instrument=context -fno-optimize-sibling-calls $src -o instrumented
   $ STATICPROF_COUNTERS=raw ./instrumented
   $ assert_in_range "$(cat raw/?*-0.lane | wc -c)" 1 5000000
   $ staticprof sample -o run.prof raw
   $ assert_in_range "$(wc -c <run.prof)" 1 500000
   $ assert_equal "$(get_entry_counts run.prof fan_out)" $(((1 << 21) - 1))
   $ assert_equal "$(get_entry_counts run.prof leaf)" $(((1 << 20) + 3000000 + 7))
   $ staticprof show --folded - run.prof >folded
   $ assert_match folded '^main;call_afterwards;leaf [0-9]{7}' '^\.\.\.;fan_out;leaf '  */

#include <sys/wait.h>
#include <unistd.h>

static volatile int sink;

__attribute__ ((noipa)) static void
leaf (void)
{
  sink++;
}

__attribute__ ((noipa)) static void
fan_out (int depth)
{
  if (depth == 0)
    leaf ();
  else
    {
      fan_out (depth - 1);
      fan_out (depth - 1);
    }
}

__attribute__ ((noipa)) static void
call_afterwards (int call_count)
{
  for (int i = 0; i < call_count; i++)
    leaf ();
}

int
main (void)
{
  fan_out (20);
  call_afterwards (3000000);
  if (fork () == 0)
    call_afterwards (7);
  else
    wait (NULL);
  return 0;
}
