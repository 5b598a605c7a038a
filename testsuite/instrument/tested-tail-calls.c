/* A recursive call whose result is tested, only to be returned, uses no stack
   under instrumentation.  A test that changes the result is counted exactly, as
   is one outside a recursion.

   Variants: c | c++ -g | -flto

   $ compile_baseline $src -o expected
   $ (ulimit -s 256; ./expected >expected.out) ||
       skip_test 'plain GCC makes no tail call'
   $ for kind in edges context; do
   $   compile_with_plugin +instrument=$kind -c $src -o program.o
   $   compile_baseline program.o -o program
   $   staticprof record -o $kind.prof -- sh -c 'ulimit -s 256; ./program' >out
   $   assert_files_equal expected.out out
   $   assert_equal $(get_entry_counts $kind.prof test_all) 200010
   $   for name in test_negated test_acyclic; do
   $     get_edge_weights $kind.prof $name tf | assert_no_match - '\b0\b'
   $   done
   $ done  */

#include <stdbool.h>
#include <stdio.h>

#ifdef __cplusplus
#define KERNEL extern "C" __attribute__ ((noipa))
#else
#define KERNEL __attribute__ ((noipa))
#endif

enum
{
  DEPTH = 200001
};

static char values[DEPTH + 1];

KERNEL bool
test_all (long n)
{
  if (n == 0)
    return true;
  return values[n] == 0 && test_all (n - 1);
}

/* Other paths join both arms of the test.  */
KERNEL bool
test_shared (long n)
{
  return n == 0 || (values[n] == 0 && test_shared (n - 1));
}

KERNEL bool
test_any (long n)
{
  if (n == 0)
    return false;
  return values[n] != 0 || test_any (n - 1);
}

KERNEL bool
test_negated (long n)
{
  if (n == 0)
    return true;
  return values[n] == 0 && !test_negated (n - 1);
}

KERNEL bool
test_acyclic (long n)
{
  return n > 0 && test_any (n);
}

static void
print_results (long n)
{
  printf ("%d %d %d %d %d\n", test_all (n), test_shared (n), test_any (n),
          test_negated (n % 100), test_acyclic (n));
}

int
main (void)
{
  print_results (0);
  print_results (DEPTH);
  print_results (4);
  values[3] = 1;
  print_results (4);
  return 0;
}
