/* A rare block stays in its section if the program takes a label difference
   that involves it: from another label, even if nothing jumps to either, or
   from an `asm goto'.

   Variants: c | c++ | -fPIC

   $ compile_baseline -c $src
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -g -fcompare-debug \
       -fopt-info-optimized=info $src -o optimized
   $ assert_match info 'subtract_labels.* split: [1-9][0-9]* bytes to its end' \
       'subtract_in_asm.* split: [1-9][0-9]* bytes to its end'
   $ ./optimized  */

static volatile int values[16];

#define LARGE_BLOCK(x)                                                        \
  (values[0] = x / 7 + values[1] / 11 + values[2] / 13 + values[3] / 17,      \
   values[4] = x / 19 + values[5] / 23 + values[6] / 29 + values[7] / 31)

__attribute__ ((noipa)) void
subtract_labels (int x)
{
  static const volatile int distance = (char *) && rare - (char *) && common;

common:
  values[8] = distance;
  if (x < 0)
    {
      values[9] = x;
    rare:
      LARGE_BLOCK (x);
    }
}

__attribute__ ((noipa)) void
subtract_in_asm (int x)
{
  __asm__ goto ("1: .pushsection .rodata; .long %l0 - 1b; .popsection"
                :
                :
                :
                : rare);
  values[8] = x;
  return;

rare:
  LARGE_BLOCK (x);
}

int
main (void)
{
  for (int i = 0; i < 100000; i++)
    {
      subtract_labels (i);
      subtract_in_asm (i);
    }
  return 0;
}
