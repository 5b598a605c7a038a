/* At -O3, IPA-CP creates no clone for a call that training never executed.

   $ compile_baseline -O3 -S $src -o baseline.s
   $ assert_no_match baseline.s constprop
   $ record_profile run.prof -O3 $src
   $ compile_with_plugin -O3 +profile=run.prof -S $src -o optimized.s
   $ assert_no_match optimized.s constprop  */

#define REPEAT_4(x) x x x x

static volatile unsigned sink;

__attribute__ ((noinline)) void
update_sink (unsigned mode)
{
  sink += sink / mode;
  if (mode & 1)
    sink++;
  if (mode & 2)
    sink += sink % mode;
  REPEAT_4 (REPEAT_4 (sink ^= 5;))
}

int
main (int argc, char **argv)
{
  for (int i = 0; i < 20000; i++)
    update_sink (argc + i);
  if (argv[1] && argv[1][0] == 'x')
    update_sink (4);
  return 0;
}
