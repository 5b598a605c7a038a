/* No store is introduced.  Every condition is true in the training run.  In
   the test run none is, and the memory is read-only, so even storing the old
   value faults.

   Variants: c | -O3 | -march=native

   $ assert_correct_with_any_profile 5 $src  */

#include <stdio.h>
#include <sys/mman.h>

enum
{
  PAGE = 4096,
  COUNT = 1000
};

static struct __attribute__ ((aligned (PAGE)))
{
  int total, values[COUNT];
} shared;

static int flags[COUNT];

__attribute__ ((noipa)) static void
raise_total (int minimum)
{
  if (shared.total < minimum)
    shared.total = minimum;
}

__attribute__ ((noipa)) static void
count_flags (int n)
{
  for (int i = 0; i < n; i++)
    if (flags[i])
      shared.total++;
}

__attribute__ ((noipa)) static void
update_values (int n)
{
  for (int i = 0; i < n; i++)
    if (flags[i])
      shared.values[i] += i;
}

int
main (int argc, char **argv)
{
  int training = argc > 1 && argv[1];

  for (int i = 0; i < COUNT; i++)
    flags[i] = training;
  if (!training && mprotect (&shared, sizeof shared, PROT_READ) != 0)
    return 1;
  for (int i = 0; i < 200; i++)
    {
      raise_total (training ? shared.total + 1 : 0);
      count_flags (COUNT);
      update_values (COUNT);
    }
  printf ("%d\n", shared.total);
  return 0;
}
