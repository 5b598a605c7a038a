/* A compact profile gives each function the same profile source as the full
   one, also after an edit, and every command reads it.

   $ record_profile full.prof $src
   $ staticprof merge --compact -o compact.prof full.prof
   $ assert_in_range $(wc -c <compact.prof) 100 $(($(wc -c <full.prof) / 3))
   $ list_sources() {
   $   compile_with_plugin -fopt-info-all=/dev/stdout -S $src "$@" |
         grep -E 'weights for|stale|promoted'
   $ }
   $ list_sources +profile=full.prof +strict >expected
   $ assert_match expected 'measured weights for work, which is hot' \
       'predicted weights for unused'
   $ list_sources +profile=compact.prof +strict | assert_files_equal expected -

   Stale functions are matched, and `strict' detects a change even of one that
   did not execute.

   $ list_sources +profile=full.prof -DEDITED >expected
   $ assert_match expected 'matched weights for work, which is hot' \
       'matched weights for report'
   $ list_sources +profile=compact.prof -DEDITED | assert_files_equal expected -
   $ assert_fails_with 'unused. has changed' \
       compile_with_plugin +profile=compact.prof +strict -DEDITED -S $src

   The order of the lines, CRLF and concatenation make no difference.

   $ tac compact.prof | sed 's/$/\r/' >reversed.prof
   $ staticprof merge --strict --compact -o copy.prof reversed.prof
   $ assert_files_equal compact.prof copy.prof
   $ { head -c -1 compact.prof; cat compact.prof; } >twice.prof
   $ staticprof merge --strict -o sum.prof twice.prof
   $ assert_equal "$(get_entry_counts sum.prof work)" 2
   $ sed '/^\["work"/s/ / ?/' compact.prof >corrupt.prof
   $ assert_fails_with 'corrupt.prof:[0-9]+: skipped the corrupt record of work' \
       staticprof merge --strict -o copy.prof corrupt.prof

   `record' adds exactly, restores the line numbers and says that the file is
   no longer compact.

   $ cp compact.prof added.prof
   $ assert_exit_status 0 staticprof record -o added.prof -- ./instrumented
   $ assert_match stderr 'added.prof includes the rounded counts'
   $ assert_equal "$(get_entry_counts added.prof work)" 2
   $ assert_equal $(wc -l <added.prof) $(wc -l <full.prof)
   $ assert_no_match added.prof '"compact"'

   A profile without unit keys is summed with a compact one too.

   $ sed 's/"unit.key":"[0-9a-f]*",//' full.prof >keyless.prof
   $ assert_files_differ full.prof keyless.prof
   $ staticprof merge -o sum.prof compact.prof keyless.prof
   $ assert_files_equal added.prof sum.prof

   The reports say what the profile lacks.  `compare' takes it from its other
   profile.

   $ assert_exit_status 0 staticprof show compact.prof >shown
   $ assert_match shown '5 of 6 functions ran' " $src in work\$" 'to add from'
   $ assert_match stderr '5 executed functions have no line numbers'
   $ assert_fails_with 'lcov needs exact counts' \
       staticprof show --lcov x.info compact.prof
   $ compile_with_plugin +emit=out +model=random:1 -S $src
   $ assert_exit_status 0 staticprof compare compact.prof out >compared
   $ assert_match compared "$src:[1-9][0-9]+"
   $ assert_no_match stderr 'no line numbers'
   $ staticprof compare --json full.prof compact.prof |
       assert_match - '"matched_functions": 5' '"overlap": \{"other": 0\.99'

   Only a profile that needs version 2 has it, so that an older reader rejects
   that and reads the others.

   $ staticprof record --tests -o tests.prof -- ./instrumented
   $ assert_match full.prof '"version":1,'
   $ for name in compact added tests; do
   $   assert_match $name.prof '"version":2,'
   $ done

   A record with calling contexts keeps them.

   $ staticprof merge --compact -o context.prof $fixtures/released/context.prof
   $ grep '"context.callers"' $fixtures/released/context.prof | sort >expected
   $ grep '"context.callers"' context.prof | sort | assert_files_equal expected -  */

#include "tally.h"

static void
add (int value)
{
  tally += value;
}

void (*volatile callback) (int) = add;

__attribute__ ((noipa)) void
work (int n)
{
  for (int i = 0; i < n; i++)
    {
#ifdef EDITED
      if (i == n - 5)
        mark (9);
#endif
      if (i % 7 == 0)
        mark (1);
      else
        callback (i);
    }
}

__attribute__ ((noipa)) void
report (void)
{
  if (tally % 3 == 0)
    puts ("multiple");
#ifdef EDITED
  if (tally == 1)
    puts ("one");
#endif
  printf ("%u\n", tally);
}

void
unused (int value)
{
#ifdef EDITED
  if (value > 3)
#endif
    mark (value);
}

int
main (void)
{
  work (100000);
  report ();
  return 0;
}
