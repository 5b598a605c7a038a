/* A mutually recursive function is not inlined into itself unless the baseline
   does so.

   $ compile_baseline -fopt-info-inline-all=baseline.info -c $src
   $ assert_no_match baseline.info 'Inlined [0-9]+ times'
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-inline-all=info -c $src
   $ assert_no_match info 'Inlined [0-9]+ times'  */

#include <stdio.h>

static long sum_odd (const long *values);

long
sum_even (const long *values)
{
  return values ? *values + sum_odd (*values ? values + 1 : NULL) : 0;
}

static long
sum_odd (const long *values)
{
  if (!values)
    return 0;
  if (*values < 0)
    {
      printf ("%ld\n", *values);
      printf ("%p\n", (const void *)values);
      puts ("is");
      fflush (stdout);
      puts ("negative");
    }
  return 2 * *values + sum_even (*values ? values + 1 : NULL);
}

int
main (void)
{
  static long values[1000];
  long (*volatile sum) (const long *) = sum_even;

  for (int i = 0; i < 999; i++)
    values[i] = 1;
  return sum (values) == 0;
}
