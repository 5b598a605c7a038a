/* Single-step each test function with several secrets, using the x86-64 trap
   flag.  Print "constant-time N" if function N executed the same instruction
   sequence for all of them, and finally a checksum of the results.

   With an argument, perform a training run instead.  It is deliberately
   biased: the secrets rarely vary, and some functions and paths never run.  */

#define _GNU_SOURCE
#include "test-functions.h"

#include <signal.h>
#include <stdio.h>
#include <ucontext.h>
#include <unistd.h>

enum
{
  TRAP_FLAG = 0x100
};

/* A hash of the addresses of the instructions executed so far.  */
static volatile unsigned long trace_hash;

void __gcov_dump (void) __attribute__ ((weak));

void
increment_output (unsigned *out)
{
  out[0]++;
}

int
rare_p (int n)
{
  return n == 7;
}

static void
handle_trap (int signal_number, siginfo_t *info, void *context)
{
  (void)signal_number, (void)info;
  trace_hash
      = trace_hash * 31 + ((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP];
}

static unsigned
generate_secret (unsigned *state)
{
  static const unsigned values[] = { 0, 0, 1, 2, 101, 1000, -1U, 0x12345 };

  *state = *state * 1103515245 + 12345;
  return values[*state >> 16 & 7];
}

/* Call FUNCTION with secrets generated from SEED and the public argument N,
   and return a hash of its results.  If SINGLE_STEP, trap after each
   instruction.  */
static __attribute__ ((noinline)) unsigned
run_function (test_function *function, unsigned seed, int n, int single_step)
{
  unsigned k[10], out[8] = { 0 };

  for (int i = 0; i < 10; i++)
    k[i] = generate_secret (&seed);
  if (single_step)
    __builtin_ia32_writeeflags_u64 (__builtin_ia32_readeflags_u64 ()
                                    | TRAP_FLAG);
  unsigned result = function (k[8], k[9], k, out, n);
  __builtin_ia32_writeeflags_u64 (__builtin_ia32_readeflags_u64 ()
                                  & ~TRAP_FLAG);
  for (int i = 0; i < 8; i++)
    result = result * 31 + out[i];
  return result;
}

/* Whether the instruction trace of FUNCTION with the public argument N is the
   same for several secrets.  */
static int
constant_time_p (test_function *function, int n)
{
  unsigned long expected_hash = 0;

  /* The first call of a function with a target clone executes cpuid,
     independently of the secrets.  */
  run_function (function, 0, n, 0);
  for (unsigned seed = 0; seed < 8; seed++)
    {
      trace_hash = 0;
      run_function (function, seed, n, 1);
      if (seed == 0)
        expected_hash = trace_hash;
      if (trace_hash != expected_hash)
        return 0;
    }
  return 1;
}

int
main (int argc, char **argv)
{
  static const int call_counts[] = { 20000, 20000, 3, 0 };
  struct sigaction action
      = { .sa_sigaction = handle_trap, .sa_flags = SA_SIGINFO };
  unsigned checksum = 0;

  (void)argv;
  sigaction (SIGTRAP, &action, NULL);
  for (int i = 0; test_functions[i]; i++)
    if (argc > 1)
      for (int call = 0; call < call_counts[i % 4]; call++)
        run_function (test_functions[i], i + (call % 500 == 499 ? call : 0),
                      i % 3 ? 2 : 9, 0);
    else
      {
        if (constant_time_p (test_functions[i], 3)
            && constant_time_p (test_functions[i], 7))
          printf ("constant-time %d\n", i);
        for (unsigned seed = 0; seed < 100; seed++)
          checksum
              = checksum * 31
                + run_function (test_functions[i], seed, (int)seed % 12, 0);
      }
  printf ("checksum %u\n", checksum);

  /* Some test functions are destructors, so that GCC assumes that they are
     executed once.  They must not run at exit, where they have no
     arguments.  */
  fflush (stdout);
  if (__gcov_dump)
    __gcov_dump ();
  _exit (0);
}
