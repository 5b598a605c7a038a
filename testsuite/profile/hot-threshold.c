/* A high mean count raises the hot threshold, so the same call is not hot in a
   program that spends much more time elsewhere.

   $ record_profile run.prof $src
   $ assert_match run.prof '"peak":100000,"total":[0-9]{6},"size":[0-9]{1,2}[,}]'
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=info -S $src
   $ assert_match info 'completely unroll'
   $ sed -E '1s/"total":[0-9]+/&00000/' run.prof >flat.prof
   $ compile_with_plugin +profile=flat.prof -fopt-info-all=flat.info -S $src
   $ assert_no_match flat.info 'completely unroll'

   A larger program has a lower mean.

   $ sed -E '1s/"size":[0-9]+/"size":1000000000/' flat.prof >large.prof
   $ compile_with_plugin +profile=large.prof -fopt-info-optimized=large.info -S $src
   $ assert_match large.info 'completely unroll'  */

unsigned values[10];

__attribute__ ((noipa)) void
mix_values (unsigned seed)
{
  for (int i = 0; i < 10; i++)
    values[i] = seed = seed / 3 + values[i] * i;
}

int
main (void)
{
  for (unsigned i = 0; i < 10000; i++)
    mix_values (i);
}
