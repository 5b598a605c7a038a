/* A dominant case that is not peeled is reported with the reason, and a switch
   that GCC converts to a table lookup gets no jump.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized-missed=info -S $src -o out.s
   $ missed='dominant case not tested first:'
   $ assert_match info \
       "$missed its values do not fit a bit test: label count 3 exceeds the limit of 2" \
       "$missed not profitable: case hotness .* is below the limit of 1" \
       "$missed it would add a jump to branch-free code"
   $ assert_no_match info 'optimized: staticprof: dominant case'
   $ compile_baseline -S $src -o baseline.s
   $ count_jumps() { get_function_assembly look_up_value "$1" | sed -En '/^\s+j/p' | wc -l; }
   $ assert_equal "$(count_jumps out.s)" "$(count_jumps baseline.s)"  */

volatile int sink[4];

#define STORING_SWITCH(x)                                                     \
  switch (x)                                                                  \
    {                                                                         \
    case 1:                                                                   \
    case 5:                                                                   \
    case 500:                                                                 \
      sink[0] = 1;                                                            \
      break;                                                                  \
    case 2:                                                                   \
      sink[1] = 2;                                                            \
      break;                                                                  \
    case 3:                                                                   \
      sink[2] = 3;                                                            \
    }

__attribute__ ((noipa)) void
switch_with_sparse_labels (int x)
{
  STORING_SWITCH (x)
}

__attribute__ ((noipa)) void
switch_rarely (int x)
{
  if (x > 1)
    STORING_SWITCH (x)
}

__attribute__ ((noipa)) int
switch_without_jump (int x, int a, int b)
{
  switch (__builtin_expect (x, 7))
    {
    case 7:
      b = a;
      break;
    case 9:
      b = -b;
    }
  return b;
}

__attribute__ ((noipa)) int
look_up_value (unsigned x)
{
  switch (x % 4)
    {
    case 0:
      return 17;
    case 1:
      return 4;
    case 2:
      return 90;
    default:
      return 33;
    }
}

int
main (void)
{
  for (int i = 0; i < 100000; i++)
    {
      switch_with_sparse_labels (5);
      switch_rarely (i < 10 ? 2 : 0);
      sink[3] = switch_without_jump (7, i, 1) + look_up_value (2);
    }
  return 0;
}
