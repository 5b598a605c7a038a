/* If-conversion does not change which products are contracted into fused
   multiply-adds.  It still applies if there are none.

   $ grep -qw fma /proc/cpuinfo || skip_test 'The processor has no FMA'
   $ flags='-mfma -ffp-contract=fast -fno-tree-vectorize'
   $ record_profile run.prof $flags $src
   $ for trapping in -ftrapping-math -fno-trapping-math; do
   $   $CC -O2 $flags $trapping $src -o plain
   $   compile_with_plugin +profile=run.prof -fopt-info-optimized=info \
         $flags $trapping $src -o optimized
   $   diff <(./plain) <(./optimized)
   $ done
   $ assert_match info ":$(get_marked_line Sum):.*branch if-converted"  */

#include <stdio.h>
#include <string.h>

enum
{
  N = 100000
};

static char is_taken[N];
static double left[N], right[N], results[N];

/* Define the function NAME, whose loop executes BODY.  */
#define DEFINE_KERNEL(name, body)                                             \
  __attribute__ ((noipa)) static void name (double *dest)                     \
  {                                                                           \
    for (int i = 0; i < N; i++)                                               \
      {                                                                       \
        double x = left[i], y = right[i], product = x * y, result = x;        \
        (void)product;                                                        \
        body;                                                                 \
        dest[i] = result;                                                     \
      }                                                                       \
  }

/* clang-format off */
DEFINE_KERNEL (use_in_both_arms, result = is_taken[i] ? product - x : product - y)
DEFINE_KERNEL (use_in_join, if (is_taken[i]) result += y; result = product - result)
DEFINE_KERNEL (use_in_arm, if (is_taken[i]) result -= product; else result = product)
DEFINE_KERNEL (sink_into_arm, if (is_taken[i]) result -= product)
DEFINE_KERNEL (use_twice, if (is_taken[i]) result = product - y; result += product)
DEFINE_KERNEL (add_only, if (is_taken[i]) result += y) /* Sum.  */
/* clang-format on */

static void
print_checksum (void (*kernel) (double *))
{
  unsigned long long checksum = 0, bits;

  kernel (results);
  for (int i = 0; i < N; i++)
    {
      memcpy (&bits, &results[i], sizeof bits);
      checksum = checksum * 31 + bits;
    }
  printf ("%llx\n", checksum);
}

int
main (void)
{
  unsigned long long state = 1;

  for (int i = 0; i < N; i++)
    {
      state = state * 6364136223846793005U + 1;
      is_taken[i] = (char)(state >> 63);
      left[i] = 1 + (double)(state >> 20 & 0xffffff) / 3e9;
      right[i] = 1 / (left[i] + 1e-9);
    }
  print_checksum (use_in_both_arms);
  print_checksum (use_in_join);
  print_checksum (use_in_arm);
  print_checksum (sink_into_arm);
  print_checksum (use_twice);
  print_checksum (add_only);
}
