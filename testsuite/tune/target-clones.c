/* `avx2=' gives a function an AVX2 clone and a default one, which are selected
   at run time.  A function whose calling convention would differ is not
   cloned.

   Variants: c | c++ | -flto | -fPIC -g -fstack-protector-all

   $ . $TESTSUITE/tune/support/tune.sh
   $ record_profile run.prof -Wno-psabi $src
   $ print_tuning run.prof 'avx2=256 -fvect-cost-model=dynamic' >x.tuning
   $ build=(+profile=run.prof +tuning=x.tuning -Wno-psabi $src)
   $ compile_with_plugin "${build[@]}" -o tuned
   $ ./tuned >tuned.out
   $ assert_files_equal instrumented.out tuned.out
   $ nm tuned >symbols
   $ assert_match symbols 'scale.*\.avx2' 'scale.*\.plain' 'mixed.*\.avx2' 'depth.*\.avx2'
   $ assert_no_match symbols '(total|widen|caller).*\.avx2'

   Only the AVX2 clones have the new instructions, and none uses FMA.
   $ objdump -d tuned | awk '/>:$/ { name = $2 } /\tv[a-z]|\tsh[lr]x/ { print name, $0 }' >instructions
   $ assert_match instructions 'scale.*vpmulld.*ymm' 'mixed.*vmulsd'
   $ assert_no_match instructions 'vfm|^<[^.]*>|\.plain'

   $ compile_with_plugin "${build[@]}" -mno-avx -o no-avx
   $ nm no-avx | assert_no_match - avx2
   $ compile_with_plugin "${build[@]}" -mprefer-vector-width=128 -o narrow
   $ objdump -d narrow | assert_no_match - 'vpmulld.*ymm'
   $ compile_with_plugin "${build[@]}" -fassociative-math -fno-signed-zeros -fno-trapping-math -o associative
   $ nm associative | assert_match - 'scale.*\.avx2'
   $ nm associative | assert_no_match - 'mixed.*\.avx2'
   $ compile_with_plugin "${build[@]}" -fno-lto -fcompare-debug -c

   The default clone runs on a processor without AVX2.
   $ command -v qemu-x86_64 || skip_test 'qemu-x86_64 is missing'
   $ qemu-x86_64 -cpu Nehalem ./tuned >old.out
   $ assert_files_equal instrumented.out old.out  */

#include <stdarg.h>
#include <stdio.h>

#define NOINLINE __attribute__ ((noinline))

typedef int vector256 __attribute__ ((vector_size (32)));

struct pair
{
  double weight;
  long count;
};

static int data[1000];
static volatile int length = 1000;

NOINLINE static void
scale (int n, int factor)
{
  for (int i = 0; i < n; i++)
    data[i] = (data[i] + i) * factor % 1024;
}

NOINLINE static void
increment (signed char *counter)
{
  ++*counter;
}

NOINLINE double
mixed (struct pair pair, signed char small, float factor, int a, int b, int c,
       int d, int e, int on_stack)
{
  increment (&small);
  return pair.weight * factor + pair.count + small + a + b + c + d + e
         + on_stack;
}

#ifdef __cplusplus
inline
#endif
    NOINLINE int
    depth (int n)
{
#ifdef __cplusplus
  if (n < 0)
    throw n;
#endif
  return n < 2 ? n : depth (n - 1) ^ (depth (n - 2) + data[n]);
}

#if defined __cplusplus || defined __clang__
NOINLINE double
old_style (float factor)
#else
NOINLINE double
old_style (factor)
float factor;
#endif
{
  return factor * 3;
}

NOINLINE int
total (int n, ...)
{
  va_list rest;

  va_start (rest, n);
  n += va_arg (rest, int);
  va_end (rest);
  return n;
}

NOINLINE int
widen (vector256 vector)
{
  return vector[length % 7];
}

NOINLINE int
caller (int n)
{
  vector256 vector = { n, 1, 2, 3, 4, 5, n, 7 };

  return widen (vector);
}

int
main (void)
{
  struct pair pair = { 0.1 * length, length };

  for (int i = 0; i < 100; i++)
    scale (length, i | 1);
#ifdef __cplusplus
  try { depth (-length); }
  catch (int thrown) { printf ("%d\n", thrown); }
#endif
  printf ("%a\n", old_style (0.5 * length));
  printf ("%a %d %d %d\n", mixed (pair, -3, 0.3f, 1, 2, 3, 4, 5, length),
          depth (length / 50), total (length, 2), caller (length));
}
