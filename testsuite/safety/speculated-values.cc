/* If-conversion computes both operands of a COND_EXPR.  The one that is not
   selected may be uninitialized or outside the range of its type, and none of
   its bits may reach the result.

   Variants: c++ | -fstrict-enums | -flto

   $ compile_baseline $src -o expected
   $ ./expected >expected.out
   $ compile_with_plugin +instrument=context $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented >instrumented.out
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized-note $src -o measured 2>info
   $ assert_match info 'unpredictable branch if-converted' 'unroll-fully enabled'
   $ ./measured >measured.out
   $ assert_files_equal expected.out measured.out
   $ compile_with_plugin $src -o predicted
   $ ./predicted >predicted.out
   $ assert_files_equal expected.out predicted.out  */

#include <cstdio>
#include <cstring>

#define KERNEL [[gnu::noipa]] static unsigned long

enum class boolean_enum : bool
{
  no,
  yes
};

enum narrow_enum
{
  low,
  high
};

enum
{
  LENGTH = 1 << 15,
  COLUMN_COUNT = 4
};

static unsigned char guards[LENGTH], zeros[LENGTH], bytes[LENGTH];

template <typename T>
KERNEL
sum_guarded_loads (const T *values)
{
  unsigned long sum = 0;

  for (int i = 0; i < LENGTH; i++)
    sum += (unsigned)(guards[i] ? values[i] : (T)1);
  return sum;
}

/* Elements whose guard is 0 hold a bit pattern that T excludes.  */
template <typename T>
static unsigned long
check_type ()
{
  static T values[LENGTH];

  std::memset ((void *)values, 0x7e, sizeof values);
  for (int i = 0; i < LENGTH; i++)
    if (guards[i])
      values[i] = (T)(bytes[i] & 1);
  return sum_guarded_loads (values);
}

KERNEL
sum_guarded_shifts (const unsigned char *counts)
{
  unsigned long sum = 0;

  for (int i = 0; i < LENGTH; i++)
    {
      unsigned long count = counts[i] / 2 + 7UL, byte = bytes[i ^ 1];

      sum += count < 64 ? byte >> count : 1;
    }
  return sum;
}

[[gnu::noipa]] static bool
odd_p (int value)
{
  return value & 1;
}

KERNEL
sum_conditionally_set (const unsigned char *uses, int row_count, int key)
{
  unsigned sum = 0;
  bool flag;

  if (key < 0)
    flag = odd_p (key);
  for (int row = 0; row < row_count; row++, uses += COLUMN_COUNT)
    for (int column = 0; column < COLUMN_COUNT; column++)
      // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign)
      sum += uses[column] ? flag : true;
  return sum;
}

[[gnu::noipa]] static void
poison_stack ()
{
  volatile unsigned char frame[1024];

  for (volatile unsigned char &byte : frame)
    byte = 0x7e;
}

int
main ()
{
  unsigned long long state = 7;

  for (int i = 0; i < LENGTH; i++)
    {
      state = state * 2862933555777941757U + 3037000493U;
      guards[i] = state >> 63;
      bytes[i] = state >> 47;
    }
  for (int round = 0; round < 4; round++)
    {
      poison_stack ();
      std::printf ("%lu ", check_type<bool> ());
      poison_stack ();
      std::printf ("%lu ", check_type<boolean_enum> ());
      poison_stack ();
      std::printf ("%lu ", check_type<narrow_enum> ());
      std::printf ("%lu %lu\n", sum_guarded_shifts (bytes),
                   sum_conditionally_set (zeros, LENGTH / COLUMN_COUNT, 0x7e));
    }
  return 0;
}
