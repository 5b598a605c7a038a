/* A chain of operations on vectors of two floats clears the upper lanes only
   where a value enters it.  The results and the exceptions are those of plain
   GCC, whatever the upper lanes of the arguments hold.

   Variants: c | c++ | -msse4.1

   $ [[ $($CC -dumpmachine) = x86_64* && $($CC -dumpversion) != 1[123]* ]] || \
       skip_test 'GCC does not clear the upper lanes'
   $ compile_with_plugin -fopt-info-optimized=info -S $src -o optimized.s
   $ assert_match_count 4 info 'operations on partial vectors widened'
   $ get_function_assembly multiply_complex optimized.s | assert_match_count 2 - 'movq.%xmm.*%xmm'
   $ get_function_assembly accumulate optimized.s | sed -n '/addps/,/jne/p' | assert_no_match - movq
   $ get_function_assembly accumulate optimized.s | grep -B1 addps | assert_no_match - movq
   $ for option in +skip=widen-vectors -fno-trapping-math; do \
       compile_with_plugin $option -fopt-info-all -S $src 2>&1 | assert_no_match - widened; \
     done
   $ compile_baseline $src -lm -o expected && ./expected >expected.out
   $ compile_with_plugin -g -fcompare-debug $src -lm -o actual && ./actual >actual.out
   $ assert_files_equal expected.out actual.out
   $ assert_match_count 6 actual.out 'exceptions: 0$'  */

#include <fenv.h>
#include <stdio.h>

#ifdef __cplusplus
#define KERNEL extern "C" __attribute__ ((noipa))
#else
#define KERNEL __attribute__ ((noipa))
#endif

typedef float pair __attribute__ ((vector_size (8)));
typedef float quad __attribute__ ((vector_size (16)));

KERNEL pair
multiply_complex (pair a, pair b)
{
  pair real = __builtin_shufflevector (a, a, 0, 0) * b;
  pair imaginary = __builtin_shufflevector (a, a, 1, 1)
                   * __builtin_shufflevector (b, b, 1, 0);

  return __builtin_shufflevector (real - imaginary, real + imaginary, 0, 3)
         * -a;
}

/* Neither an interleaving, a division nor a call continues a chain.  */
KERNEL pair
interrupt_chains (pair a, pair b)
{
  pair sum = a + b,
       product = __builtin_shufflevector (sum, a * b, 0, 2) * a / b;
  pair blend = __builtin_shufflevector (product - a, sum, 2, 1) * sum;

  return multiply_complex (blend, b) * sum - a;
}

/* The sum is not cleared in each iteration.  */
KERNEL pair
accumulate (pair a, pair b)
{
  static volatile int n_terms = 5;

  for (int i = n_terms; i > 0; i--)
    a = (a + b) * (pair){ 2, -1 };
  return a;
}

typedef pair pair_function (pair, pair);
typedef quad quad_function (quad, quad);

/* Call FUNCTION with values in the upper lanes that would overflow.  */
KERNEL void
print_result (pair_function *function)
{
  feclearexcept (FE_ALL_EXCEPT);

  quad result = ((quad_function *)(void (*) (void))function) (
      (quad){ 3, 5, 3e38F, -3e38F }, (quad){ 2, -4, 3e38F, 3e38F });
  printf ("%g %g, exceptions: %d\n", result[0], result[1],
          fetestexcept (FE_ALL_EXCEPT));
}

int
main (void)
{
  for (int i = 0; i < 2; i++)
    {
      fesetround (i ? FE_DOWNWARD : FE_TONEAREST);
      print_result (multiply_complex);
      print_result (interrupt_chains);
      print_result (accumulate);
    }
  return 0;
}
