/* A function whose branches depend on the calling context is cloned for one
   context, as are the functions on the call chain to it.  Each clone has its
   own profile.

   Variants: c | c++ | -fPIC | -flto -ffat-lto-objects | -g -fcompare-debug

   $ compile_with_plugin +instrument=context $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented >instrumented.out
   $ compile_with_plugin +profile=run.prof +strict -fopt-info-all=info $src \
       -o optimized
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out
   $ assert_match info \
       'clone of .*scan.* for .*main.*:[0-9]+ > .*forward_call.*:[0-9]+$' \
       'clone of .*forward_call.* for .*main.*, an intermediate clone' \
       'clone of .*sum_strided.* for .*main' \
       'no context clone of .*check_noclone.*: the function cannot be cloned' \
       'no context clone of .*run_threaded.*: the function cannot be cloned'
   $ assert_no_match info 'context clone of .*check_parity'

   $ dump_early_stage +profile=run.prof $src >dump
   $ line=$(get_marked_line Context-dependent)
   $ assert_match dump "line $line: true (9[89]|100)\." \
       "line $line: true [01]\."
   $ assert_no_match dump "line $line: true [2-8][0-9]\."

   Identical code folding must not merge the clones again.

   $ compile_with_plugin +profile=run.prof -S $src -o optimized.s
   $ assert_match optimized.s 'call.*scan[A-Za-z_]*\.context'

   $ for flag in +skip=clone +limit=0 -fno-ipa-cp-clone +exclude=*scan*; do
   $   compile_with_plugin +profile=run.prof $flag -S $src -o disabled.s
   $   assert_no_match disabled.s 'scan[A-Za-z_]*\.context'
   $ done

   Cloning still works with a stale profile, after lines have moved and the
   function has changed.

   $ { echo; echo; sed 's/if (STALE)/if (sink == 7)/' $src; } >edited
   $ mv edited $src
   $ compile_with_plugin +profile=run.prof -fopt-info-all=stale.info $src \
       -o stale
   $ assert_match stale.info 'clone of .*scan' \
       'matched weights for .*scan.*context'
   $ ./stale >stale.out
   $ assert_files_equal instrumented.out stale.out  */

#include <stdio.h>

#define STALE 0

enum
{
  N = 1000
};

static int low[N], high[N];
static volatile int sink;

__attribute__ ((noinline)) static int
scan (const int *values)
{
  int sum = 0;

  if (STALE)
    puts ("edited");
  for (int i = 0; i < N; i++)
    if (values[i] > N) /* Context-dependent.  */
      sink = sum++;
  return sum;
}

__attribute__ ((noinline)) static int
forward_call (const int *values)
{
  return scan (values) + 1;
}

static int
sum_strided (const int *values)
{
  int sum = 0;

  for (int i = 0; i < N; i += 100)
    if (values[i] < N)
      sink = sum += sink;
    else
      sink = sum -= i;
  return sum;
}

__attribute__ ((noinline)) static void
check_parity (const int *values)
{
  for (int i = 0; i < N; i++)
    if (values[i] & 1)
      sink = 0;
}

__attribute__ ((noinline, noclone)) static void
check_noclone (const int *values)
{
  for (int i = 0; i < N; i++)
    if (values[i] > N)
      sink = 0;
}

/* The first call stores the label addresses that later calls jump to.  */
__attribute__ ((noinline)) static int
run_threaded (const int *values)
{
  static void *volatile handlers[2];

  if (!values)
    {
      handlers[0] = &&even;
      handlers[1] = &&odd;
      return 0;
    }
  for (int i = 0; i < N; i++)
    if (values[i] > N)
      sink = i;
  goto *handlers[values[1] & 1];
even:
  return 2;
odd:
  return 3;
}

int
main (void)
{
  long sum = run_threaded (NULL);

  for (int i = 0; i < N; i++)
    high[i] = (low[i] = i) + 2 * N;
  for (int i = 0; i < 200; i++)
    {
      sum += forward_call (low);
      sum += forward_call (high);
      sum += sum_strided (low);
      sum += sum_strided (high);
      check_parity (low);
      check_parity (high);
      check_noclone (low);
      check_noclone (high);
      sum += run_threaded (low);
      sum += run_threaded (high);
    }
  printf ("%ld\n", sum);
  return 0;
}
