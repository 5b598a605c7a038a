/* If every jump is profitable, a select becomes one exactly if its condition is
   observable.  Each near miss lacks one step of a proof.

   Variants: c | c++ | -fPIC -g

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +param=ifcvt-jump-saving:1000 \
       +exclude=main -fopt-info-all=info $src -o optimized
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out
   $ list_lines() { grep "staticprof: select $1" info | cut -d: -f2 | sort -nu; }
   $ assert_equal "$(list_lines converted)" "$(get_marked_line Observable)"
   $ assert_equal "$(list_lines 'not.*secret')" "$(get_marked_line Secret)"

   By default, a biased one gets a jump where plain GCC has a conditional move.

   $ compile_baseline -S $src -o baseline.s
   $ compile_with_plugin +profile=run.prof -S $src -o optimized.s
   $ get_function_assembly search_integers baseline.s | assert_match - cmov
   $ get_function_assembly search_integers optimized.s | assert_no_match - cmov
   $ compile_with_plugin +profile=run.prof +skip=select-to-branch -S $src
   $ get_function_assembly search_integers ${src%.c}.s | assert_match - cmov  */

#include <stdio.h>
#include <string.h>

#ifdef __cplusplus
#define KERNEL extern "C" __attribute__ ((noipa))
#else
#define KERNEL __attribute__ ((noipa))
#endif

/* A select between A and B that GCC cannot turn into arithmetic.  */
#define SELECT(condition) ((condition) ? a * 3 + 1 : b ^ 5)

#define DEFINE_SELECT(name)                                                   \
  KERNEL unsigned long name (__attribute__ ((unused)) unsigned long s,        \
                             unsigned long a, unsigned long b)

struct node
{
  long key;
  struct node *left, *right;
};

unsigned long table[256];
char first[8] = "a", second[8] = "b";
const char *first_pointer = first, *second_pointer = second;

KERNEL void
call_unknown (void)
{
}

KERNEL struct node *
search_integers (struct node *node, long key)
{
  while (node && node->key != key)
    node = key < node->key ? node->left : node->right; /* Observable.  */
  return node;
}

DEFINE_SELECT (result_is_index)
{
  return table[SELECT (s > 100) + 1]; /* Observable.  */
}

DEFINE_SELECT (input_was_index)
{
  table[s]++;
  return SELECT (s % 7 > 5); /* Observable.  */
}

DEFINE_SELECT (input_will_be_index)
{
  unsigned long result = SELECT (s > 100); /* Observable.  */

  return table[s] += result;
}

DEFINE_SELECT (input_is_counter)
{
  for (unsigned long i = 0; i < s; i++)
    a = SELECT (i % 512 == 511); /* Observable.  */
  return a;
}

DEFINE_SELECT (input_is_string_order)
{
  return SELECT (strcmp (first_pointer, second_pointer) > 0); /* Observable. */
}

DEFINE_SELECT (input_is_memory_equality)
{
  return SELECT (memcmp (first_pointer, second_pointer, 4) == 0); /* Secret. */
}

DEFINE_SELECT (input_is_literal_equality)
{
  return SELECT (strcmp (first, "abc") == 0); /* Secret.  */
}

DEFINE_SELECT (result_is_masked)
{
  unsigned long index = SELECT (s > 100); /* Secret.  */

  return table[index & 15] + index;
}

DEFINE_SELECT (arms_are_masked)
{
  return table[SELECT (s > 100) & 15]; /* Secret.  */
}

DEFINE_SELECT (result_is_truncated)
{
  unsigned long index = SELECT (s > 100); /* Secret.  */

  return table[(unsigned char)index] + index;
}

DEFINE_SELECT (result_cancels)
{
  unsigned long index = SELECT (s > 100); /* Secret.  */

  return table[index - index / 3 * 2];
}

DEFINE_SELECT (result_is_index_on_one_path)
{
  unsigned long index = SELECT (s > 100); /* Secret.  */

  if (table[0] != 1) /* Secret.  */
    table[index] = 0;
  return index;
}

DEFINE_SELECT (result_is_index_after_call)
{
  unsigned long index = SELECT (s > 100); /* Secret.  */

  call_unknown ();
  return table[index];
}

DEFINE_SELECT (input_is_masked)
{
  table[s & 15]++;
  return SELECT (s > 100); /* Secret.  */
}

DEFINE_SELECT (input_is_compared)
{
  table[a]++;
  if (s == 77)
    call_unknown ();
  return SELECT (a > s); /* Secret.  */
}

DEFINE_SELECT (other_input_is_unused)
{
  table[a]++;
  return SELECT (a > s); /* Secret.  */
}

DEFINE_SELECT (input_is_selected)
{
  unsigned long count = 0;

  for (unsigned long i = 0; i < s; i++)
    {
      count = a == i + 1000 ? count * 5 + i : count + 2; /* Secret.  */
      b = SELECT (count > 5000);                         /* Secret.  */
    }
  return b;
}

DEFINE_SELECT (nested_in_secret)
{
  table[s]++;
  if (a != 77)
    b += SELECT (s > 100); /* Secret.  */
  return b;
}

int
main (void)
{
  static unsigned long (*const functions[]) (unsigned long, unsigned long,
                                             unsigned long)
      = { result_is_index,
          input_was_index,
          input_will_be_index,
          input_is_counter,
          input_is_string_order,
          input_is_memory_equality,
          input_is_literal_equality,
          result_is_masked,
          arms_are_masked,
          result_is_truncated,
          result_cancels,
          result_is_index_on_one_path,
          result_is_index_after_call,
          input_is_masked,
          input_is_compared,
          other_input_is_unused,
          input_is_selected,
          nested_in_secret };
  static struct node nodes[8];
  unsigned long sum = 0;

  for (int i = 0; i < 7; i++)
    nodes[i].key = i, nodes[i].right = &nodes[i + 1];
  for (int round = 0; round < 20000; round++)
    {
      sum += !search_integers (nodes, round % 1000 ? 5 : -1);
      for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        sum += functions[i](round % 1000 ? 8 : 111, 2, round % 8);
    }
  printf ("%lu\n", sum);
}
