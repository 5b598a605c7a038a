/* A sibling call that releases a large frame is not inlined beyond the
   baseline if its callee recurses.

   $ record_profile run.prof -fPIC $src
   $ compile_with_plugin +profile=run.prof -fPIC $src -o program
   $ ulimit -s 8192
   $ assert_equal "$(./program deep)" 100000  */

#include <stdio.h>

int depth;
int fill_and_descend (int count);

__attribute__ ((noipa)) static void
fill_buffer (char *buffer)
{
  *buffer = 1;
}

int
descend (int count)
{
  int result = fill_and_descend (count - 1);

  depth++;
  return result;
}

int
fill_and_descend (int count)
{
  {
    char buffer[4096];

    fill_buffer (buffer);
  }
  return count > 0 ? descend (count) : 0;
}

int
main (int argc, char **)
{
  for (int i = 0; i < (argc > 1 ? 1 : 100000); i++)
    fill_and_descend (argc > 1 ? 100000 : 10);
  printf ("%d\n", depth);
  return 0;
}
