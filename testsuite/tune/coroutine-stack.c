/* A call whose stack is a global array is left to whole runs, because a replay
   would treat the variables below it as free stack.

   $ . $TESTSUITE/tune/support/tune.sh
   $ capture_program $src
   $ assert_match capture.log '^work.* its stack shares a mapping with other data' \
       '^work.* is left to whole runs'  */

#include <stdio.h>
#include <ucontext.h>

static ucontext_t coroutine, main_context;
static char stack[1 << 18];

__attribute__ ((noipa)) static unsigned
work (unsigned x)
{
  for (int i = 0; i < 1000000; i++)
    x = x * 3 + (x >> 7);
  return x;
}

static void
run_coroutine (void)
{
  for (int i = 0; i < 100; i++)
    printf ("%u\n", work (i));
}

int
main (void)
{
  getcontext (&coroutine);
  coroutine.uc_stack = (stack_t){ .ss_sp = stack, .ss_size = sizeof stack };
  coroutine.uc_link = &main_context;
  makecontext (&coroutine, run_coroutine, 0);
  return swapcontext (&main_context, &coroutine);
}
