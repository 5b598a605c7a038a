/* Phases of branch bias, trip count and cost are reported at their source
   lines, identically in every run, even in a function that is called once.
   Code with constant behavior has none.

   Variants: c | -O0 | -masm=intel -fPIC

   $ compile_with_plugin +instrument=context $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented
   $ staticprof record -o second.prof -- ./instrumented
   $ assert_files_equal run.prof second.prof
   $ find_line () { grep -n "[/]\* $1" $src | cut -d: -f1; }
   $ list_phases () { staticprof show $2 | sed -n "/^Phases of $1/,/^\$/p"; }
   $ list_phases bias run.prof | assert_match - " (100 +){3}.*( 0\.0 +){3}.*:$(find_line Bias) " \
       " (100 +){3}.*( 0\.0 +){3}.*:$(find_line Once) "
   $ list_phases trip run.prof | assert_match - " (4\.0 +){3}.*( 41 +){3}.*:$(find_line Trips) "
   $ list_phases cost run.prof | assert_match - ":$(find_line Cost) in run_once" " in loop_by_phase$"
   $ staticprof show run.prof | sed -n '/^Phases/,/^$/p' | assert_no_match - 'in loop_uniformly'
   $ staticprof compare --html page.html run.prof second.prof >text
   $ assert_match page.html "\"line\":$(find_line Trips),[^}]*\"phases\":.4(\.0)?,.*,41(\.0)?]"

   $ staticprof merge -o twice.prof run.prof second.prof
   $ list_phases trip twice.prof | assert_match - " (4\.0 +){3}.*( 41 +){3}"  */

enum
{
  N = 100000
};

static volatile int sink;

__attribute__ ((noipa)) static void
branch_by_phase (int is_early)
{
  if (is_early) /* Bias.  */
    sink = 1;
}

__attribute__ ((noipa)) static void
loop_by_phase (int count)
{
  for (int i = 0; i < count; i++) /* Trips.  */
    sink = i;
}

__attribute__ ((noipa)) static void
loop_uniformly (int count)
{
  for (int i = 0; i < count; i++)
    if (i & 1)
      sink = i;
}

__attribute__ ((noipa)) static void
run_once (int count)
{
  for (int i = 0; i < count; i++) /* Cost.  */
    if (i < N / 2)                /* Once.  */
      sink = sink * sink + sink * sink - sink * sink;
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    {
      branch_by_phase (i < N / 2);
      loop_by_phase (i < N / 2 ? 3 : 40);
      loop_uniformly (3 + i % 5);
    }
  run_once (N);
  return 0;
}
