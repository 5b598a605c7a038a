/* The counts of an inline function from two units are merged into one record,
   which both units then use.

   Variants: -O0 | -O2

   $ cp $src other.cc
   $ compile_with_plugin +instrument -DOTHER -c other.cc
   $ record_profile run.prof $src other.o
   $ assert_equal "$(get_entry_counts run.prof shared)" 50
   $ assert_equal "$(get_edge_weights run.prof shared tf)" '12 38'
   $ for unit in "$src" '-DOTHER other.cc'; do
   $   compile_with_plugin +profile=run.prof +strict +emit=out -c $unit
   $ done
   $ cat out/other* out/$src* | assert_match_count 2 - '"shared".*"source":"measured"'  */

void other ();
extern volatile int sink;

extern "C" __attribute__ ((noinline)) inline void
shared (int x)
{
  if (x <= 5)
    sink = x;
}

#ifdef OTHER
volatile int sink;

void
other ()
{
  for (int i = 0; i < 30; i++)
    shared (i);
}
#else
int
main ()
{
  for (int i = 0; i < 20; i++)
    shared (i);
  other ();
}
#endif
