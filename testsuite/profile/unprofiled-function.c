/* A function that did not execute in training, is not in the profile or is
   rewritten is predicted.  It gets the same code as without a profile, except
   that a function that did not execute is not transformed.  A rewritten one
   keeps its position in the function order.

   Variants: -DUNEXECUTED | -DADDED | -DCHANGED | c++ -DADDED

   $ record_profile run.prof $src -DTRAINING
   $ compile_with_plugin +profile=run.prof -fopt-info-all=info -S $src -o \
       measured.s
   $ assert_match info 'predicted weights for .*subject' \
       'measured weights for .*main'
   $ [[ ${variant[*]} != -DUNEXECUTED ]] || skip_option=+skip=all
   $ compile_with_plugin ${skip_option-} -S $src -o predicted.s
   $ compile_with_plugin -Os -S $src -o small.s
   $ get_code () { get_function_assembly subject $1.s |
       sed -E 's/\.L[A-Z]*[0-9]+/L/g'; }
   $ for name in measured predicted small; do get_code $name >$name; done
   $ assert_files_equal predicted measured
   $ assert_files_differ small measured
   $ assert_no_match measured 'div'
   $ compile_with_plugin +profile=run.prof -c $src -o out.o
   $ objdump -t out.o | assert_match - \
       ' \.text(\.sorted\.[0-9]+)?\s.* subject$'  */

#include "tally.h"

void subject (int n) __asm__ ("subject");

#if !defined TRAINING || !defined ADDED
__attribute__ ((noipa)) void
subject (int n)
{
#if defined TRAINING && defined CHANGED
  for (; n < 100; n *= 2)
    mark (1);
#else
  for (int i = 0; i < n; i++)
    if (i % 10 == 3)
      mark (n / 7);
#endif
}
#endif

int
main (void)
{
  for (int i = 0; i < 100000; i++)
    mark (i);
#ifdef CHANGED
  subject (1);
#endif
  return 0;
}
