/* A function without floating-point code takes the options of the first such
   callee that is inlined into it.  A callee with other options is then not
   inlined, although it matches the original ones.

   $ compile_units () {
   $   compile_with_plugin "$@" -DRELAXED -fno-signed-zeros -c $src -o relaxed.o
   $   compile_with_plugin "$@" -c $src -o strict.o
   $ }
   $ compile_units +instrument
   $ record_profile run.prof relaxed.o strict.o
   $ assert_equal "$(./instrumented)" '0 0'
   $ for flag in +profile=run.prof -O2; do
   $   compile_units $flag -flto
   $   compile_with_plugin -flto relaxed.o strict.o -o program
   $   assert_equal "$(./program)" '0 0'
   $ done  */

#include <stdio.h>
#include <string.h>

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2
#define ROUNDS(i) ROUND (i), ROUND ((i) + 3), ROUND ((i) + 6)

void multiply_values (unsigned *state, double *values);

#ifdef RELAXED

void
multiply_values (unsigned *state, double *values)
{
  ROUNDS (0), ROUNDS (9), ROUNDS (18), ROUNDS (1);
  values[0] = values[1] * values[2] + 1;
}

#else

/* The sum of -0.0 and 0.0 is positive.  */
int
get_sign_of_sum (unsigned *state, const double *value)
{
  double sum = *value + 0.0;
  unsigned long long bits;

  ROUNDS (0), ROUNDS (9);
  memcpy (&bits, &sum, sizeof bits);
  return (int)(bits >> 63);
}

__attribute__ ((noipa)) int
count_signs (unsigned *state, double *values, int n)
{
  int count = 0;

  if (n > 3)
    multiply_values (state, values + 1);
  for (int i = 0; i < n; i++)
    count += get_sign_of_sum (state + i % 4, values);
  return count;
}

__attribute__ ((noipa)) int
get_one_sign (unsigned *state, const double *value)
{
  return get_sign_of_sum (state, value);
}

int
main (void)
{
  static unsigned state[48] = { 1, 2, 3 };
  static double values[4] = { -0.0 };
  int count = 0;

  for (int i = 0; i < 10000; i++)
    count += count_signs (state, values, 20);
  printf ("%d %d\n", count, get_one_sign (state, values));
  return 0;
}

#endif
