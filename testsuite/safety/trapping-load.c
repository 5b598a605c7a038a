/* No load or division is hoisted above its guard.  Every guard is true in the
   training run.  In the test run the data end at an unreadable page.

   Variants: c | -O3 | -march=native

   $ assert_correct_with_any_profile 5 $src  */

#include <stdio.h>
#include <sys/mman.h>

enum
{
  PAGE = 4096,
  COUNT = PAGE / sizeof (int)
};

static int memory[2 * COUNT] __attribute__ ((aligned (PAGE)));

__attribute__ ((noipa)) static int
sum_guarded (const int *a, int n, int valid)
{
  int sum = 0;

  for (int i = 0; i < n; i++)
    sum += i < valid ? a[i] : 1;
  return sum;
}

__attribute__ ((noipa)) static int
sum_invariant_load (const int *p, int n, int divisor)
{
  int sum = 0;

  for (int i = 0; i < n; i++)
    if (divisor)
      sum += *p + n / divisor;
    else
      sum ^= i;
  return sum;
}

__attribute__ ((noipa)) static int
find_sentinel (const int *a)
{
  int i = 0;

  while (a[i] != -1)
    i++;
  return i;
}

int
main (int argc, char **argv)
{
  int training = argc > 1 && argv[1], *end = memory + COUNT, sum = 0;

  end[-1] = -1;
  if (!training && mprotect (end, PAGE, PROT_NONE) != 0)
    return 1;
  for (int i = 1; i < 200; i++)
    {
      int valid = training ? 500 : i;
      sum += sum_guarded (end - valid, 500, valid)
             + find_sentinel (end - valid)
             + sum_invariant_load (end, 500, training);
    }
  printf ("%d\n", sum);
  return 0;
}
