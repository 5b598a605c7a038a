/* A COMDAT function can be cloned by context.  Its static variables and
   exceptions still work, and the debug information names the original.  An
   interposable function is not cloned.

   Variants: c++ | -flto

   $ flags='-gdwarf-4 -fPIC' # addr2line misreads the first file of DWARF 5.
   $ compile_with_plugin +instrument=context $flags -DOTHER -c $src -o other.o
   $ compile_with_plugin +instrument=context $flags $src other.o -o instrumented
   $ staticprof record -o run.prof -- ./instrumented >instrumented.out
   $ compile_with_plugin +profile=run.prof $flags -DOTHER -c $src -o other.o
   $ compile_with_plugin +profile=run.prof $flags -fopt-info-all=info $src \
       other.o -o optimized
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out
   $ assert_match info 'optimized: .*context clone of .*accumulate' \
       'no context clone of .*scan_exported.*: the function may be interposed'
   $ address=$(nm optimized |
       awk '/accumulate.*context/ && !/cold/ { a = $1 } END { print a }')
   $ addr2line -Cfe optimized $address |
       assert_match - accumulate "$src:[0-9]"  */

#include <cstdio>

static volatile int sink;

template <typename T>
__attribute__ ((noinline)) inline long
accumulate (const T *values, int count)
{
  static long total;

  for (int i = 0; i < count; i++)
    if (values[i] > 0)
      sink = (int)(total += values[i]);
    else if (values[i] < 0)
      throw total;
  return ++total;
}

long call_from_other_unit (const int *values);

#ifdef OTHER

long
call_from_other_unit (const int *values)
{
  return accumulate (values, 10);
}

#else

void
scan_exported (const int *values)
{
  for (int i = 0; i < 100; i++)
    if (values[i] > 0)
      sink = i;
}

int
main ()
{
  static int zeros[100], ones[100];
  long sum = 0;

  for (int &one : ones)
    one = 1;
  for (int i = 0; i < 2000; i++)
    try
      {
        ones[50] = i % 500 ? 1 : -1;
        sum += accumulate (zeros, 100);
        sum += accumulate (ones, 100);
        sum += call_from_other_unit (ones);
        scan_exported (zeros);
        scan_exported (ones);
      }
    catch (long total)
      {
        sum -= total;
      }
  std::printf ("%ld\n", sum);
}

#endif
