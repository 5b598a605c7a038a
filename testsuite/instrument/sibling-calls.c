/* Sibling calls use no stack under instrumentation, and their counts are
   exact: direct and indirect calls, with and without a result, and those that
   only inlining puts in tail position.  The link needs no plugin for that.

   Variants: c | c++ -O3 | -fPIC -fno-semantic-interposition | -flto
   Variants: -masm=intel -pthread | -Os -g

   $ compile_baseline $src -o expected
   $ (ulimit -s 256; ./expected >expected.out)
   $ for kind in edges context; do
   $   compile_with_plugin +instrument=$kind -c $src -o program.o
   $   compile_baseline program.o -o program
   $   staticprof record -o $kind.prof -- sh -c 'ulimit -s 256; ./program' >out
   $   assert_files_equal expected.out out
   $   for name in test_even test_odd visit_left visit_right step_once \
         step_twice run_outer run_inner; do
   $     assert_equal "$name $(get_entry_counts $kind.prof $name)" "$name 100001"
   $   done
   $   assert_equal "$(get_edge_weights $kind.prof test_odd tf | tr ' ' '\n' | sort -n | xargs)" \
         '1 100000'
   $ done  */

#include <stdio.h>

#ifdef __cplusplus
extern "C"
{
#endif

#define OPAQUE __attribute__ ((noipa))

  enum
  {
    DEPTH = 200001
  };

  static volatile long total;

  OPAQUE int test_odd (long n);

  OPAQUE int
  test_even (long n)
  {
    if (n == 0)
      return 1;
    return test_odd (n - 1);
  }

  int
  test_odd (long n)
  {
    if (n == 0)
      return 0;
    return test_even (n - 1);
  }

  OPAQUE static void visit_right (long n);

  OPAQUE static void
  visit_left (long n)
  {
    if (n % 3 == 0)
      total = n;
    if (n > 0)
      visit_right (n - 1);
  }

  static void
  visit_right (long n)
  {
    if (n > 0)
      visit_left (n - 1);
  }

  typedef long step_function (long n, long sum);
  static step_function *volatile steps[2];

  long
  step_once (long n, long sum)
  {
    return n == 0 ? sum : steps[(n - 1) & 1](n - 1, sum + 1);
  }

  long
  step_twice (long n, long sum)
  {
    return n == 0 ? sum : steps[(n - 1) & 1](n - 1, sum + 2);
  }

  OPAQUE long run_inner (long n);

  /* Too large for the early inliner, so it has probes of its own.  */
  static inline long
  forward_call (long n)
  {
    if (n % 5 == 0)
      total = total * 3 + n;
    if (n % 7 == 0)
      total = total / 5 - n;
    if (n % 11 == 0)
      total = total / 9 + n;
    return run_inner (n);
  }

  OPAQUE long
  run_outer (long n)
  {
    return n % 4 == 1 ? forward_call (n - 1)
                      : forward_call (n > 0 ? n - 1 : 0);
  }

  long
  run_inner (long n)
  {
    return n == 0 ? 7 : run_outer (n - 1);
  }

#ifdef __cplusplus
}
#endif

int
main (void)
{
  steps[0] = step_once;
  steps[1] = step_twice;
  visit_left (DEPTH);
  printf ("%d %ld\n", test_even (DEPTH), steps[1](DEPTH, 0));
  printf ("%ld\n", run_outer (DEPTH));
  return 0;
}
