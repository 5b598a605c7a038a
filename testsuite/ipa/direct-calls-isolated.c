/* Code that relies on an interposable function not being inlined keeps its
   behavior: two inlined selects on one secret are not threaded into a jump,
   a return address stays that of the call, and a loop over a SIMD function is
   vectorized.  The guard in an IPA-CP clone has consistent counts.

   Variants: -O3 | -O2

   $ flags="-fPIC -fopenmp-simd $src"
   $ record_profile run.prof $flags
   $ for source in +model=gcc +profile=run.prof; do
   $   compile_with_plugin $source $flags -o program
   $   ./program | assert_files_equal instrumented.out -
   $   rm -f info
   $   compile_with_plugin $source -fopt-info-optimized=info -S $flags -o out.s
   $   assert_no_match info '[Ii]nlin(ed|ing) record_caller[^ ]* into'
   $   assert_match info '[Ii]nlin(ed|ing) select_word[^ ]* into'
   $   get_function_assembly swap_words out.s >swap.s
   $   assert_in_range "$(grep -c cmov swap.s)" 2 100
   $   assert_match info '[Ii]nlin(ed|ing) scale_word[^ ]* into'
   $   assert_match out.s 'call._ZGV.*_scale_float'
   $ done  */

#include <stdio.h>

enum
{
  LENGTH = 1024
};

unsigned left[LENGTH], right[LENGTH], secret[LENGTH];
float input[LENGTH], output[LENGTH];
void *last_caller;

static unsigned
choose_word (unsigned condition, unsigned a, unsigned b)
{
  return condition ? a : b;
}

unsigned
select_word (unsigned condition, unsigned a, unsigned b)
{
  return choose_word (condition, a, b);
}

void
swap_words (int length)
{
  for (int i = 0; i < length; i++)
    {
      unsigned condition = secret[i], a = left[i], b = right[i];

      left[i] = select_word (condition, b, a);
      right[i] = select_word (condition, a, b);
    }
}

void
record_caller (void)
{
  last_caller = __builtin_return_address (0);
}

/* Return true if the last caller is in this function.  */
__attribute__ ((noipa)) int
repeat_recording (int count)
{
  for (int i = 0; i < count; i++)
    record_caller ();
  return last_caller != __builtin_return_address (0);
}

#pragma omp declare simd notinbranch
float
scale_float (float value)
{
  return value * 2 + 1;
}

void
scale_floats (int length)
{
#pragma omp simd
  for (int i = 0; i < length; i++)
    output[i] = scale_float (input[i]);
}

int
scale_word (int value)
{
  return value * 3 + 1;
}

static __attribute__ ((noinline)) int
sum_quotients (int count, int divisor)
{
  int sum = 0;

  for (int i = 0; i < count; i++)
    sum += scale_word (i) / divisor;
  return sum;
}

int (*sum_pointer) (int, int) = sum_quotients;

int
main (int argc, char **)
{
  int sum = 0;

  for (int i = 0; i < 1000; i++)
    {
      swap_words (LENGTH);
      scale_floats (LENGTH);
      sum += repeat_recording (LENGTH) + sum_quotients (argc + i, 7);
    }
  printf ("%d\n", sum);
  return 0;
}
