/* An instrumented object does not depend on the source directory, so a
   compiler cache can share it.  The profile depends neither on that directory,
   nor on addresses, nor on the order of the runs.

   $ mkdir -p here 'over there/deep'
   $ for directory in here 'over there/deep'; do
   $   cp $src "$directory"
   $   (cd "$directory"; compile_with_plugin +instrument -c $src -o unit.o; compile_baseline unit.o -o program)
   $ done
   $ cmp here/unit.o over?there/deep/unit.o
   $ strings here/unit.o | assert_no_match - /here
   $ staticprof record -o a.prof -- \
       sh -c 'for n in 1 2 3 4 5 6; do here/program $n; done'
   $ staticprof record -o b.prof -- \
       sh -c 'for n in 6 4 2 5 3 1; do over?there/deep/program $n & done'
   $ assert_files_equal a.prof b.prof
   $ assert_match a.prof '"target.name":\["","one","two"\]'  */

#include <stdlib.h>

static int
one (int x)
{
  return x + 1;
}

static int
two (int x)
{
  return x + 2;
}

int
main (int argc, char **argv)
{
  int (*const volatile targets[]) (int) = { one, two, abs };
  int n = atoi (argv[argc - 1]);

  for (int i = 0; i < 10 * n; i++)
    targets[i * n % 3](i);
  return 0;
}
