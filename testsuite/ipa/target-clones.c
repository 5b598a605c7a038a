/* A function that is measured to spend its time in a vectorizable loop gets an
   AVX2 target clone.  The program needs no support library, and still runs on
   a processor without AVX2.

   Variants: c | c++ -fPIC -g -fcompare-debug | -flto | -masm=intel

   $ [ "$(uname -m)" = x86_64 ] || skip_test 'target clones require x86-64'
   $ [ "$($CC -dumpversion)" != 11 ] ||
       skip_test 'this GCC does not vectorize at -O2'
   $ record_profile run.prof $src -lm
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized $src -lm \
       -o optimized 2>info
   $ assert_match info 'target clone of .*'{apply_filter,sum_errors,count_bits,clip}
   $ assert_no_match info 'target clone of .*(sum_gathered|scale_)'
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out
   $ objdump -d optimized | assert_match - 'vpmulld.*ymm' popcnt cpuid
   $ nm optimized | assert_no_match - cpu_model

   A store that -O2 makes unconditional is not masked, since GCC would jump
   around it, depending on the data.

   $ objdump -d optimized | assert_no_match - maskmov
   $ compile_with_plugin +profile=run.prof -mavx2 -fno-lto $src -lm -o native
   $ objdump -d native | assert_no_match - maskmov

   A predicted profile is not sufficient, and the user's options take
   precedence.

   $ compile_with_plugin $src -lm -o predicted
   $ nm predicted | assert_no_match - avx2
   $ for option in +skip=twin -mno-avx -fno-tree-vectorize -mcmodel=large \
       -ffixed-rbx -fno-optimize-sibling-calls -finstrument-functions; do
   $   compile_with_plugin +profile=run.prof $option $src -lm -o disabled
   $   nm disabled | assert_no_match - avx2
   $ done

   An emulated processor that lacks any required feature runs the default
   clone.

   $ command -v qemu-x86_64 || skip_test 'qemu-x86_64 is missing'
   $ for cpu in qemu64 SandyBridge Haswell,-bmi2 Haswell,-xsave; do
   $   qemu-x86_64 -cpu $cpu -d in_asm -D trace ./optimized >emulated.out
   $   assert_files_equal instrumented.out emulated.out
   $   assert_match trace 'apply_filter.*\.plain'
   $   assert_no_match trace 'apply_filter.*\.avx2'
   $ done
   $ qemu-x86_64 -cpu Haswell -d in_asm -D trace ./optimized >emulated.out
   $ assert_files_equal instrumented.out emulated.out
   $ assert_match trace 'apply_filter.*\.avx2'  */

#include <stdio.h>
#include <stdlib.h>

#define KERNEL __attribute__ ((noinline))

enum
{
  N = 1000
};

unsigned samples[N + 1], filtered[N];
static volatile int length = N;

KERNEL void
apply_filter (unsigned *dest, const unsigned *source, int n, unsigned a,
              unsigned b)
{
  for (int i = 0; i < n; i++)
    dest[i] = source[i] * a + source[i + 1] * b;
}

KERNEL unsigned long
sum_errors (const unsigned *source, int n)
{
  unsigned long sum = 0;

  for (int i = 0; i < n; i++)
    {
      int error = source[i + 1] - 3 * source[i];

      sum += error < 0 ? -(unsigned)error : (unsigned long)error;
    }
  return sum;
}

KERNEL void
scale_odd (unsigned *dest, const unsigned *source, int n)
{
  for (int i = 0; i < n; i++)
    if (source[i] & 1)
      dest[i] = source[i] * n;
}

KERNEL unsigned
sum_gathered (const unsigned *source, int n)
{
  unsigned sum = 0;

  for (int i = 0; i < n; i++)
    sum += source[source[i] & 511] * source[i];
  return sum;
}

KERNEL void
scale_once (unsigned *dest, int n, unsigned a)
{
  for (int i = 0; i < n; i++)
    dest[i] = (dest[i] + i) * a;
}

KERNEL void
scale_after_asm (unsigned *dest, int n, unsigned a)
{
  __asm__ volatile ("nop");
  for (int i = 0; i < n; i++)
    dest[i] = dest[i] * a + 1;
}

struct __attribute__ ((aligned (64))) aligned_buffer
{
  unsigned values[N];
};

KERNEL void
scale_overaligned (struct aligned_buffer *buffer, int n, unsigned a)
{
  for (int i = 0; i < n; i++)
    buffer->values[i] = buffer->values[i] * a + 1;
}

KERNEL double
scale_and_floor (unsigned *dest, int n, double a)
{
  for (int i = 0; i < n; i++)
    dest[i] = dest[i] * n + 1;
  return __builtin_floor (a);
}

/* The counts exceed the width, as programs that work under -O2 may do.  */
KERNEL unsigned
scale_shifted (const unsigned *shift_counts, int n)
{
  unsigned sum = 0;

  for (int i = 0; i < n; i++)
    sum += (3U << shift_counts[i]) * n;
  return sum;
}

KERNEL int
count_bits (const unsigned *source, int n)
{
  int n_bits = 0;

  for (int i = 0; i < n; i++)
    n_bits += __builtin_popcount (source[source[i] & 511]);
  return n_bits;
}

KERNEL void
clip (unsigned *dest, const unsigned *source, int n, unsigned limit)
{
  for (int i = 0; i < n; i++)
    if (source[i] > limit)
      dest[i] = source[i] - limit;
    else
      dest[i] = limit + 3;
  for (int i = 0; i < n; i++)
    {
      unsigned value = source[i];

      dest[i] = limit;
      if (value > limit)
        dest[i] = value + 1;
    }
}

struct table
{
  unsigned values[N];
};

KERNEL void
scale_large_argument (unsigned *dest, struct table table, int n)
{
  for (int i = 0; i < n; i++)
    dest[i] += table.values[i] * n;
}

static struct table table = { { 1 } };

int
main (void)
{
  struct aligned_buffer *buffer
      = (struct aligned_buffer *)calloc (1, sizeof *buffer);

  scale_once (samples, length, 77);
  for (unsigned i = 0; i < 1000; i++)
    {
      apply_filter (filtered, samples, length, i, i + 5);
      scale_after_asm (samples, length, i | 1);
      scale_overaligned (buffer, length, i);
      clip (filtered, samples, length, i);
      printf ("%u %d ", scale_shifted (samples, length),
              count_bits (samples, length));
      scale_large_argument (filtered, table, length);
      scale_odd (filtered, samples, length);
      printf ("%lu ", sum_errors (samples, length));
      printf ("%.0f ", scale_and_floor (filtered, length, i / 3.0));
      printf ("%u %u\n", sum_gathered (filtered, length), buffer->values[i]);
    }
  free (buffer);
  return 0;
}
