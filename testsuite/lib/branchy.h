/* A program with loops, branches and a switch, for tests that need
   arbitrary code to compile.  */

#include <stdio.h>

static unsigned checksum;

__attribute__ ((noipa)) static void
note (unsigned value)
{
  checksum = checksum * 31 + value;
}

__attribute__ ((noipa)) void
classify (int n)
{
  for (int i = 0; i < n; i++)
    {
      if (i % 16 != 0)
        note (1);
      else
        note (i * i);
      note (2);
      if (i % 9 != 0)
        note (i + n);
      note (3);
    }
}

__attribute__ ((noipa)) void
dispatch (int n)
{
  while (n-- > 0)
    switch (n % 7)
      {
      case 0:
        note (n);
        break;
      case 2:
        note (5);
        note (n);
        break;
      case 5:
        classify (3);
        break;
      default:
        note (7);
      }
}

__attribute__ ((noipa)) unsigned
total (const unsigned *values, int n)
{
  unsigned sum = 0;

  for (int i = 0; i < n; i++)
    sum += values[i] * 3;
  return sum;
}

int
main (void)
{
  static unsigned values[5000];

  classify (10000);
  dispatch (7000);
  values[17] = checksum;
  printf ("%u\n", total (values, 5000));
  return 0;
}
