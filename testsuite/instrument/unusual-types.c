/* Probes support branches, invariants and loop bounds of any type, and
   statements that can trap or throw.

   Variants: c | -O3 -ftrapv | -fexceptions -fnon-call-exceptions -ftrapv
   Variants: c++ -fnon-call-exceptions | -O0

   $ compile_baseline $src -o expected; ./expected >expected.out
   $ for kind in edges context inlined; do
   $   compile_with_plugin +instrument=$kind $src -o program
   $   staticprof record -o $kind.prof -- ./program >out
   $   assert_files_equal expected.out out
   $ done
   $ assert_equal "$(get_entry_counts edges.prof main) $(get_entry_counts context.prof main)" '1 1'  */

#include <stdio.h>
#include <string.h>

static int table[64], cleanup_count;

static void
count_cleanup (int *unused)
{
  cleanup_count += *unused;
}

#define SELECT(name, type)                                                    \
  __attribute__ ((noipa)) static int name##_select (type a, type *b)          \
  {                                                                           \
    __attribute__ ((cleanup (count_cleanup))) int guard = 1;                  \
    int sum = 0;                                                              \
    for (int i = 0; i < 64; i++)                                              \
      sum += a == *b ? table[i] + 3 : i;                                      \
    return a != b[0] ? sum : -sum;                                            \
  }

#define INTEGER(name, type)                                                   \
  SELECT (name, type)                                                         \
  __attribute__ ((noipa)) static int name##_loops (type bound, type *step)    \
  {                                                                           \
    __attribute__ ((cleanup (count_cleanup))) int guard = 1;                  \
    int sum = 0;                                                              \
    for (type i = 0; i < bound; i++)                                          \
      table[i] += 2;                                                          \
    for (int i = 0; i < 64; i++)                                              \
      switch (*step)                                                          \
        {                                                                     \
        case 1:                                                               \
          sum += table[i] / (int)bound;                                       \
          break;                                                              \
        case 2:                                                               \
          sum += (int)((type)table[i] / bound);                               \
        }                                                                     \
    memset (table, 0, bound);                                                 \
    return sum;                                                               \
  }

#define INTEGERS(X) X (wide, __int128) X (narrow, signed char) BIT_INTEGERS (X)
#if defined __BITINT_MAXWIDTH__ && !defined __cplusplus
#define BIT_INTEGERS(X)                                                       \
  X (bits5, unsigned _BitInt (5))                                             \
  X (bits77, _BitInt (77)) X (bits300, _BitInt (300))
#else
#define BIT_INTEGERS(X)
#endif
#define OTHERS(X)                                                             \
  X (real, double)                                                            \
  X (extended, long double)                                                   \
  X (quad, __float128)                                                        \
  X (complex, _Complex float) X (complex_integer, _Complex int)

INTEGERS (INTEGER)
OTHERS (SELECT)

#define RUN_SELECT(name, type)                                                \
  type name##_value = 2;                                                      \
  printf ("%d\n", name##_select (2, &name##_value));
#define RUN_INTEGER(name, type)                                               \
  RUN_SELECT (name, type) printf ("%d\n", name##_loops (9, &name##_value));

int
main (void)
{
  INTEGERS (RUN_INTEGER)
  OTHERS (RUN_SELECT)
  printf ("%d\n", cleanup_count);
  return 0;
}
