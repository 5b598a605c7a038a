/* A backtrace through transformed code has the correct functions and lines.

   Variants: c | c++

   $ flags='-g -no-pie -fno-pie'
   $ record_profile run.prof $flags $src
   $ grep -n 'On the stack' $src | tail -n 3 | cut -d: -f1 >expected
   $ for option in +model={trees,random:1,random:2} +profile=run.prof; do
   $   compile_with_plugin $option +growth=300 $flags $src -o program
   $   ./program | addr2line -fe program >frames
   $   sed -En 's/.*backtrace\.c:([0-9]+).*$/\1/p' frames | assert_files_equal expected -
   $   paste -s frames | assert_match - 'inner.*outer.*main'
   $ done  */

#include "tally.h"

#include <execinfo.h>

__attribute__ ((noipa)) static void
inner (int i)
{
  void *frames[3];

  if (i == 9001)
    {
      int n = backtrace (frames, 3); /* On the stack.  */
      for (int j = 0; j < n; j++)
        printf ("%p\n", (char *)frames[j] - 1);
    }
  mark (i);
}

__attribute__ ((noipa)) static void
outer (int n)
{
  for (int i = 0; i < n; i++)
    {
      if (i % 16 != 0)
        mark (1);
      inner (i); /* On the stack.  */
      mark (2);
    }
}

int
main (void)
{
  outer (10000); /* On the stack.  */
  return 0;
}
