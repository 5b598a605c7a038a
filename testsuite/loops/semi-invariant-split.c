/* At -O3, GCC splits a loop on a semi-invariant condition even if training
   never takes the path that the split loop serves.

   Variants: c | -flto -ffat-lto-objects

   $ record_profile run.prof -O3 $src
   $ compile_baseline -O3 -fopt-info-loop=baseline.info -c $src
   $ assert_match baseline.info 'loop split on semi-invariant condition'
   $ compile_with_plugin -O3 +profile=run.prof +limit=0 -fopt-info-loop=info -c $src
   $ assert_match info 'loop split on semi-invariant condition'  */

int pending = 1, values[1000];

__attribute__ ((noipa)) int
poll_pending (void)
{
  return 1;
}

__attribute__ ((noipa)) void
scale_values (int count)
{
  int is_pending = pending;

  for (int i = 0; i < count; i++)
    {
      if (is_pending > 0)
        is_pending = poll_pending ();
      values[i] *= 3;
    }
}

int
main (void)
{
  for (int i = 0; i < 100; i++)
    scale_values (1000);
  return 0;
}
