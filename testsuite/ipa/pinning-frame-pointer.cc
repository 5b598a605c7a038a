/* A function whose asm uses the frame pointer's register is neither given a
   frame pointer, nor inlined into a caller that needs one.

   Variants: c++ | -flto

   $ [[ $($CC -dumpmachine) = x86_64* ]] || skip_test 'The asm is for x86-64'
   $ compile_baseline $src -o baseline
   $ compile_with_plugin +model=random:1 $src -o program
   $ assert_equal "$(./program)" "$(./baseline)"
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof $src -o program
   $ assert_equal "$(./program)" "$(./baseline)"  */

#include <stdio.h>

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2
#define ROUNDS(i) ROUND (i), ROUND ((i) + 3), ROUND ((i) + 6)

unsigned state[48] = { 1, 2, 3 };

__attribute__ ((noipa)) void
take_arguments (long a, long, long, long, long, long, long, long b)
{
  state[0] += a + b;
}

struct scope_guard
{
  ~scope_guard () { state[1]++; }
};

__attribute__ ((used)) void
clobber_register ()
{
  ROUNDS (0), ROUNDS (9);
  __asm__ volatile ("xor %%ebp, %%ebp" : : : "rbp");
}

__attribute__ ((noipa)) void
read_register (long x)
{
  register long frame __asm__ ("rbp");
  scope_guard guard;

  __asm__ volatile ("" : "=r"(frame));
  take_arguments (x, 0, 0, 0, 0, 0, 0, 7);
}

__attribute__ ((noipa)) void
run_loop (long n)
{
  scope_guard guard;

  for (long i = 0; i < n; i++)
    {
      clobber_register ();
      take_arguments (i, 0, 0, 0, 0, 0, 0, n);
    }
}

int
main ()
{
  for (int i = 0; i < 1000; i++)
    run_loop (100), read_register (i);
  printf ("%u\n", state[0]);
  return 0;
}
