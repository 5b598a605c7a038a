/* An unbiased select in a search becomes a jump only if its history shows it
   to be predictable, or if its condition is as slow as a call.

   $ compile_with_plugin +instrument $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented >instrumented.out
   $ compile_with_plugin +profile=run.prof -fopt-info-all=info $src -o optimized
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out
   $ assert_match info ":$(get_marked_line Periodic):.*select converted" \
       ":$(get_marked_line String):.*select converted" \
       ":$(get_marked_line Random):.*select not converted.*rate 0.5 exceeds"

   A compact profile keeps that evidence.  Tests are too repetitive to give it.

   $ staticprof merge --compact -o compact.prof run.prof
   $ staticprof record --tests -o tests.prof -- ./instrumented >/dev/null
   $ compile_with_plugin +profile=compact.prof -fopt-info-all=compact -S $src
   $ assert_match compact ":$(get_marked_line Periodic):.*select converted"
   $ compile_with_plugin +profile=tests.prof -fopt-info-all=tests -S $src
   $ assert_match tests ":$(get_marked_line Periodic):.*select not converted"

   $ compile_with_plugin -fopt-info-all=predicted -c $src
   $ assert_match_count 1 predicted 'select converted'
   $ assert_match predicted ":$(get_marked_line String):.*select converted"  */

#include <stdio.h>
#include <string.h>

#define KERNEL __attribute__ ((noipa))

enum
{
  N_NODES = 15
};

struct node
{
  long key;
  struct node *left, *right;
  char *name;
};

#define DEFINE_TREE_SEARCH(function, order)                                   \
  KERNEL struct node *function (struct node *node, const struct node *target) \
  {                                                                           \
    for (long sign; node && (sign = (order)) != 0;)                           \
      node = sign < 0 ? node->left : node->right;                             \
    return node;                                                              \
  }

DEFINE_TREE_SEARCH (find_periodic, target->key - node->key) /* Periodic.  */
DEFINE_TREE_SEARCH (find_random, target->key - node->key)   /* Random.  */
DEFINE_TREE_SEARCH (find_name, strcmp (target->name, node->name)) /* String. */

static struct node nodes[N_NODES];
static char names[N_NODES][2];

int
main (void)
{
  unsigned long long state = 1;
  long sum = 0;

  for (int i = 0; i < N_NODES; i++)
    {
      int step = ((i + 1) & -(i + 1)) / 2;

      names[i][0] = (char)('a' + i);
      nodes[i] = (struct node){ i, step ? &nodes[i - step] : NULL,
                                step ? &nodes[i + step] : NULL, names[i] };
    }
  for (int i = 0; i < 50000; i++)
    {
      struct node *root = &nodes[N_NODES / 2];

      state = state * 6364136223846793005U + 1;
      sum += find_periodic (root, &nodes[i % N_NODES])->key
             + find_random (root, &nodes[(state >> 40) % N_NODES])->key
             + find_name (root, &nodes[(state >> 30) % N_NODES])->key;
    }
  printf ("%ld\n", sum);
}
