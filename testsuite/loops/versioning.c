/* A loop or a function gets a version for each common value of an invariant,
   and remains correct for all other values.  A function without a conditional
   jump gets no version.

   Variants: c | c++ | -fPIC -g -fcompare-debug | -flto -ffat-lto-objects

   $ compile_with_plugin +instrument $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented >instrumented.out
   $ compile_with_plugin +profile=run.prof -fopt-info-all=info $src -o optimized
   $ compile_baseline $src -o expected
   $ ./optimized 7 >optimized.out
   $ ./expected 7 >expected.out
   $ assert_files_equal expected.out optimized.out
   $ get_marked_line () { grep -n "[/]\* $1" $src | cut -d: -f1; }
   $ assert_match info 'specialized for width = 3, which covers 100%' \
       'specialized for count = 2, which covers 50%' \
       'specialized for count = 4, which covers 50%' \
       'function specialized for radix = 10' \
       'not specialized for base = 7: it would add a jump' \
       ":$(get_marked_line Field):.*loop specialized for a temporary = 4" \
       ":$(get_marked_line Clobbered):.*not specialized.*the loop may clobber the value"
   $ assert_no_match info 'optimized: .*specialized for (limit|secret|base)'

   $ compile_with_plugin +profile=run.prof -S $src -o optimized.s
   $ get_function_assembly sum_digits optimized.s | assert_match - imul
   $ get_function_assembly get_check_digit optimized.s | assert_no_match - '^	j'
   $ compile_with_plugin +profile=run.prof +skip=specialize -S $src -o skipped.s
   $ get_function_assembly sum_digits skipped.s | assert_no_match - imul  */

#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
#define KERNEL extern "C" __attribute__ ((noipa))
#else
#define KERNEL __attribute__ ((noipa))
#endif

struct vector
{
  int length;
  unsigned char *bytes;
};

static unsigned char data[4096];

KERNEL unsigned
sum_rows (int width)
{
  unsigned sum = 0;

  for (int row = 0; row < 20; row++)
    for (int i = 0; i < width; i++)
      sum = sum * 3 + data[row * width + i];
  return sum;
}

KERNEL unsigned
sum_descending (int count)
{
  unsigned sum = 0;

  for (int i = count; i--;)
    sum = sum * 3 + data[i];
  return sum;
}

KERNEL unsigned
sum_varying_length (int limit)
{
  unsigned sum = 0;

  for (int i = 0; i < limit; i++)
    sum = sum * 3 + data[i];
  return sum;
}

KERNEL unsigned
get_check_digit (unsigned number, unsigned base)
{
  return (number + number / base) % base;
}

KERNEL unsigned
sum_digits (unsigned number, unsigned radix)
{
  return number < 1000 ? 0
                       : number % radix + get_check_digit (number / radix, 7);
}

KERNEL unsigned
sum_to_field (const struct vector *vector)
{
  unsigned sum = 0;

  for (int i = 0; i < vector->length; i++) /* Field.  */
    sum = sum * 3 + data[i];
  return sum;
}

KERNEL void
overwrite_length (struct vector *vector)
{
  for (int i = 0; i < vector->length; i++) /* Clobbered.  */
    vector->bytes[i] = (unsigned char)i;
}

/* The range check does not reveal whether SECRET is 0 or 1, so no new jump
   may reveal that.  */
KERNEL unsigned
sum_masked (unsigned secret)
{
  unsigned sum = 0;

  for (int i = 0; i < 100; i++)
    {
      if (secret > 1)
        abort ();
      sum += (data[i] & -secret) << secret;
    }
  return sum;
}

int
main (int argc, char **argv)
{
  struct vector vector = { 4, data };
  unsigned sum = 0;

  for (int i = 0; i < 20000; i++)
    {
      int other = argc > 1 ? i % atoi (argv[1]) : 0;

      data[i % 4096] = (unsigned char)sum;
      vector.length = 4 + other;
      vector.bytes = other == 3 ? (unsigned char *)&vector.length : data;
      sum += sum_rows (3 + other)
             + sum_descending ((i < 10000 ? 2 : 4) - other / 3);
      sum += sum_varying_length (i % 16) + sum_digits (sum, 10 + other)
             + sum_to_field (&vector);
      sum += sum_masked (i & 1);
      overwrite_length (&vector);
      sum += vector.length;
    }
  printf ("%u\n", sum);
  return 0;
}
