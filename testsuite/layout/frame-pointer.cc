/* A call that pushes arguments and may throw to a handler needs a frame
   pointer.  That is reserved before register allocation, so LRA spills nothing
   for it.  A function without such a call gets no frame pointer.

   $ [[ $($CC -dumpmachine) = x86_64* ]] || skip_test 'The target pushes no arguments'
   $ compile_with_plugin -fopt-info-optimized=info -fdump-rtl-reload=lra -S $src -o optimized.s
   $ assert_match_count 1 info 'frame pointer reserved'
   $ get_function_assembly sum_with_handler optimized.s | assert_match - 'movq.%rsp, %rbp'
   $ get_function_assembly sum_without_handler optimized.s | assert_no_match - 'movq.%rsp, %rbp'
   $ assert_no_match lra 'Spilling r[0-9]+\(6\)'

   $ compile_with_plugin +skip=frame-pointer -fdump-rtl-reload=skipped -S $src
   $ assert_match skipped 'Spilling r[0-9]+\(6\)'
   $ compile_with_plugin -g -fcompare-debug $src -o optimized
   $ assert_equal "$(./optimized)" '-1 4995'  */

#include <stdio.h>

#define KERNEL extern "C" __attribute__ ((noipa))

KERNEL long
add_seven (long a, long b, long c, long d, long e, long f, long g)
{
  if (a == 50)
    throw a;
  return a + b + c + d + e + f + g;
}

static inline __attribute__ ((always_inline)) long
sum_calls (long count, long step)
{
  long sum = 0;

  for (long i = 0; i < count; i++)
    sum += add_seven (i, step, 0, 0, 0, 0, i * step);
  return sum;
}

KERNEL long
sum_with_handler (long count, long step)
{
  try
    {
      return sum_calls (count, step);
    }
  catch (long)
    {
      return -1;
    }
}

KERNEL long
sum_without_handler (long count, long step)
{
  return sum_calls (count, step);
}

int
main ()
{
  printf ("%ld %ld\n", sum_with_handler (100, 1),
          sum_without_handler (10, 90));
  return 0;
}
