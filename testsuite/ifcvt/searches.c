/* A binary search is if-converted if its array is small and its keys are
   unpredictable, also where GCC has split its loop into a nest.  A search of a
   linked structure is not, nor a test that the preceding jumps predict.  Unless
   its range is constant, a search keeps a copy with a jump for large arrays.

   Variants: c | c++ | -O3 -g -fcompare-debug | -flto -ffat-lto-objects

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-all=info $src -o optimized
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out
   $ assert_match info ":$(get_marked_line Small):.*branch if-converted" \
       ":$(get_marked_line Large):.*may miss the cache: trip count 1[89]" \
       ":$(get_marked_line Linked):.*not if-converted: .*feeds a load address"
   $ assert_no_match info \
       ":($(get_marked_line Repeated)|$(get_marked_line Counter)):.*unpredictable"

   Only the tests of the loop remain, and the copy has no conditional move.

   $ compile_with_plugin +profile=run.prof -S $src -o optimized.s
   $ assert_in_range $(count_conditional_jumps search_constant optimized.s) 1 2
   $ cmov_count=$(get_function_assembly search_constant optimized.s | grep -c cmov)
   $ get_function_assembly search_small optimized.s >search.s
   $ assert_match search.s 'cmp.*13107[23]'
   $ assert_match_count $cmov_count search.s cmov
   $ get_function_assembly search_pointers optimized.s >search.s
   $ assert_match search.s cmov 'cmp.*52428[89]'

   $ assert_correct_with_any_profile 3 $src  */

#include <stdio.h>

#ifdef __cplusplus
#define KERNEL extern "C" __attribute__ ((noipa))
#else
#define KERNEL __attribute__ ((noipa))
#endif

enum
{
  N_SMALL = 1000,
  N_LARGE = 1 << 18,
  N_SEARCHES = 20000
};

#define DEFINE_BINARY_SEARCH(function, length)                                \
  KERNEL int function (const int *values, int n __attribute__ ((unused)),     \
                       int key)                                               \
  {                                                                           \
    int low = 0, high = length;                                               \
                                                                              \
    while (low < high)                                                        \
      {                                                                       \
        int middle = (low + high) / 2;                                        \
                                                                              \
        if (values[middle] < key)                                             \
          low = middle + 1;                                                   \
        else                                                                  \
          high = middle;                                                      \
      }                                                                       \
    return low;                                                               \
  }

DEFINE_BINARY_SEARCH (search_small, n)    /* Small.  */
DEFINE_BINARY_SEARCH (search_large, n)    /* Large.  */
DEFINE_BINARY_SEARCH (search_repeated, n) /* Repeated.  */
DEFINE_BINARY_SEARCH (search_constant, N_SMALL)

KERNEL int
search_pointers (const int *first, const int *last, int key)
{
  while (first < last)
    {
      const int *middle = first + (last - first) / 2;

      if (*middle < key)
        first = middle + 1;
      else
        last = middle;
    }
  return *first;
}

static int sorted_values[N_LARGE], left_children[N_SMALL],
    right_children[N_SMALL], slots[8];

KERNEL int
find_leaf (const int *left, const int *right, unsigned path)
{
  int node = 1;

  for (; node < N_SMALL; path >>= 1)
    node = path & 1 ? right[node] : left[node]; /* Linked.  */
  return node;
}

KERNEL void
shift_slots (int *values, int first, int last, int capacity)
{
  for (int i = last; i > first; i--)
    if (i < capacity) /* Counter.  */
      values[i] = i + first;
}

int
main (void)
{
  unsigned long long state = 1;
  long sum = 0;

  for (int i = 0; i < N_LARGE; i++)
    sorted_values[i] = i;
  for (int i = 0; i < N_SMALL; i++)
    right_children[i] = 1 + (left_children[i] = 2 * i);
  for (int i = 0; i < N_SEARCHES; i++)
    {
      state = state * 6364136223846793005U + 1;

      int key = (int)(state >> 33);
      sum += search_small (sorted_values, N_SMALL, key % (N_SMALL + 2) - 1);
      sum += search_large (sorted_values, N_LARGE, key % N_LARGE);
      sum += search_repeated (sorted_values, N_SMALL, i % 4 * 300);
      sum += search_constant (sorted_values, 0, key % N_SMALL);
      sum += search_pointers (sorted_values, sorted_values + N_SMALL,
                              key % N_SMALL);
      sum += find_leaf (left_children, right_children, key);
      shift_slots (slots, key >> 20 & 3, 4, 4);
      sum += slots[2];
    }
  for (int key = 0; key < N_LARGE; key += N_LARGE / 7)
    sum += search_small (sorted_values, N_LARGE, key)
           + search_pointers (sorted_values, sorted_values + N_LARGE, key);
  printf ("%ld\n", sum);
  return 0;
}
