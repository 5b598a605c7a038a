/* A block that runs slightly less than half of the time stays in line.  Out of
   line, as GCC places it, it costs one taken jump to reach and one to return.

   Variants: c | c++ | -fPIC -fcf-protection

   $ list_calls () {
   $   get_function_assembly step $1 | grep -Eo 'call.run_(arm|join)' |
         cut -f2 | xargs
   $ }
   $ compile_baseline -S $src -o baseline.s
   $ assert_equal "$(list_calls baseline.s)" 'run_join run_arm'
   $ record_profile run.prof $src
   $ flags='+profile=run.prof +skip=superblock'
   $ compile_with_plugin $flags -fopt-info-optimized=info -S $src -o optimized.s
   $ assert_match info 'optimized: staticprof: new layout for step'
   $ assert_equal "$(list_calls optimized.s)" 'run_arm run_join'
   $ compile_with_plugin $flags,layout -S $src -o disabled.s
   $ assert_equal "$(list_calls disabled.s)" 'run_join run_arm'
   $ assert_correct_with_any_profile 3 $src  */

#include <stdio.h>

#ifdef __cplusplus
#define KERNEL extern "C" __attribute__ ((noipa))
#else
#define KERNEL __attribute__ ((noipa))
#endif

static volatile unsigned sum;

KERNEL void
run_arm (void)
{
  sum = sum + 3;
}

KERNEL void
run_join (void)
{
  sum = sum * 5;
}

KERNEL void
step (int digit, int i)
{
  if (__builtin_expect_with_probability (digit == 0, 1, 0.45))
    {
      if (i & 7)
        sum = sum + i;
      run_arm ();
      sum = sum ^ sum >> 3;
    }
  run_join ();
  sum = sum + sum / 7;
}

int
main (void)
{
  for (int i = 0; i < 100000; i++)
    step (i % 11 > 4, i);
  printf ("%u\n", sum);
  return 0;
}
