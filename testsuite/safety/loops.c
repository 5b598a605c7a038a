/* Any profile gives correct loops.  The training run has only long loops, so
   the test fails if a trip count estimate is used as a lower or upper bound.

   Variants: c | -O3 | -flto | -O1

   $ assert_correct_with_any_profile 6 $src  */

#include <stdio.h>

enum
{
  SIZE = 400
};

static unsigned data[SIZE + 8], table[SIZE + 1];
static double samples[SIZE];

__attribute__ ((noipa)) static void
copy_strided (unsigned *to, const unsigned *from, int n, int stride)
{
  for (int i = 0; i < n; i += stride)
    to[i] = from[i] * 3 + i;
}

static void
insertion_sort (unsigned *a, int n)
{
  for (int i = 1; i < n; i++)
    {
      unsigned value = a[i];
      int j = i;

      for (; j > 0 && a[j - 1] > value; j--)
        a[j] = a[j - 1];
      a[j] = value;
    }
}

static unsigned
get_lcs_length (const unsigned *a, const unsigned *b, int n)
{
  for (int j = 0; j <= n; j++)
    table[j] = 0;
  for (int i = 0; i < n; i++)
    for (unsigned j = 1, corner = 0; j <= (unsigned)n; j++)
      {
        unsigned above = table[j];

        if (a[i] % 5 == b[j - 1] % 5)
          table[j] = corner + 1;
        else if (table[j - 1] > above)
          table[j] = table[j - 1];
        corner = above;
      }
  return table[n];
}

/* Rounding makes this depend on the order of its additions.  */
__attribute__ ((noipa)) static double
smooth_samples (int n, int damped)
{
  double sum = 0;

  for (int i = 2; i < n; i++)
    {
      samples[i] = samples[i - 1] / 3 + samples[i - 2] / 7 + data[i];
      sum += damped ? samples[i] / 9 : samples[i];
    }
  return sum;
}

int
main (int argc, char **argv)
{
  int training = argc > 1 && argv[1];

  for (int n = training ? 100 : 0; n < (training ? 110 : SIZE); n += 1 + n / 9)
    {
      copy_strided (data + n % 4, data + 2, n, training ? 1 : 1 + n % 3);
      printf ("%u %a\n", get_lcs_length (data, data + 3, n),
              smooth_samples (n, n & 1));
      insertion_sort (data, n);
    }
  return 0;
}
