/* When lost increments, as from a data race, make the counts inconsistent, the
   reader reports by how much.  The profile remains usable.

   $ compile_with_plugin +instrument +model=gcc $src -o program
   $ STATICPROF_COUNTERS=intact ./program
   $ assert_exit_status 0 staticprof sample -o run.prof intact
   $ assert_file_empty stderr
   $ for counter in {0..5}; do
   $   rm -rf counts; cp -r intact counts
   $   dd if=/dev/zero of=$(echo counts/?*.lane) bs=8 seek=$counter count=1 \
         conv=notrunc status=none
   $   staticprof sample -o run.prof counts 2>>messages
   $   compile_with_plugin +profile=run.prof +strict -c $src
   $ done
   $ assert_match messages 'disagree by up to [0-9]{4,}, in run_branches; .*-fprofile-update=atomic'  */

#include "tally.h"

__attribute__ ((noipa)) static void
run_branches (int i)
{
  if (i % 2 == 0)
    mark (1);
  mark (2);
  if (i % 3 == 0)
    mark (3);
}

int
main (void)
{
  for (int i = 0; i < 60000; i++)
    run_branches (i);
  return 0;
}
