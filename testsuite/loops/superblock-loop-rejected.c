/* A hot loop that gets no superblock loop is reported with the reason.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-all=info -c $src
   $ missed='missed: staticprof: no superblock loop:'
   $ assert_match info "$missed its hot paths contain a call: repeat probability 0 " \
       "$missed its hot paths cannot be duplicated" \
       "$missed too few accesses can be promoted" \
       "$missed too few iterations per entry" "$missed the loop has a pragma"
   $ assert_match_count 1 info 'optimized: staticprof: superblock loop'
   $ compile_with_plugin +profile=run.prof +growth=1 -fopt-info-missed=low_budget -c $src
   $ assert_match low_budget "$missed the growth budget is exhausted: size [0-9]+ exceeds the limit of 4"
   $ for option in +limit=0 -fno-tree-loop-im -fnon-call-exceptions; do
   $   compile_with_plugin +profile=run.prof $option -fopt-info-all=disabled -c $src
   $ done
   $ assert_no_match disabled 'optimized: staticprof: superblock loop'  */

unsigned total, items[1000];
volatile unsigned port;

__attribute__ ((noipa)) void
call_external (void)
{
}

#define LOOP(name, pragma, statement)                                         \
  __attribute__ ((noipa)) void name (int n)                                   \
  {                                                                           \
    pragma for (int i = 0; i < n; i++)                                        \
    {                                                                         \
      total = total * 3 + items[i];                                           \
      statement;                                                              \
      if (items[i] == 999)                                                    \
        call_external ();                                                     \
    }                                                                         \
  }

LOOP (control_loop, , )
LOOP (short_loop, , )
LOOP (loop_with_call, , call_external ())
LOOP (loop_with_volatile, , port = i)
LOOP (loop_with_pragma, _Pragma ("GCC unroll 2"), )

int
main (void)
{
  for (int i = 0; i < 1000; i++)
    items[i] = i;
  for (int i = 0; i < 1000; i++)
    short_loop (2);
  control_loop (1000);
  loop_with_call (1000);
  loop_with_volatile (1000);
  loop_with_pragma (1000);
  return 0;
}
