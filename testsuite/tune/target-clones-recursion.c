/* Mutual recursion that -O2 turns into a loop stays a loop in a target clone.
   A function whose asm defines an assembler macro is not duplicated.

   $ . $TESTSUITE/tune/support/tune.sh
   $ compile_with_plugin +instrument $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented short >instrumented.out
   $ print_tuning run.prof avx2=256 >x.tuning
   $ compile_with_plugin +profile=run.prof +tuning=x.tuning $src -o tuned
   $ nm tuned | assert_match - 'even.*\.avx2'
   $ compile_baseline $src -o baseline
   $ ulimit -s 1024
   $ ./baseline >baseline.out
   $ ./tuned >tuned.out
   $ assert_files_equal baseline.out tuned.out

   With x87 arithmetic there is no clone, since vector code would round
   intermediate results differently.
   $ compile_with_plugin +profile=run.prof +tuning=x.tuning -mfpmath=387 $src -o x87
   $ nm tuned | assert_match - 'scale_float.*\.avx2'
   $ nm x87 | assert_no_match - 'scale_float.*\.avx2'  */

#include <stdio.h>

enum
{
  N = 1000000
};

static struct node
{
  struct node *next;
  long value;
} nodes[N];

static long odd (const struct node *node);

long
even (const struct node *node)
{
  return node ? node->value + odd (node->next) : 0;
}

/* It is too large to inline before the profile is read.  */
static long
odd (const struct node *node)
{
  if (!node)
    return 0;
  if (node->value < 0)
    {
      printf ("%ld\n", node->value);
      printf ("%p\n", (const void *)node);
      puts ("bad");
      fflush (stdout);
      puts ("node");
    }
  return 2 * node->value + even (node->next);
}

__attribute__ ((noinline)) int
increment (int x)
{
  __asm__ volatile (".macro INCREMENT r\n inc \\r\n.endm\n INCREMENT %0"
                    : "+r"(x));
  return x;
}

__attribute__ ((noinline)) float
scale_float (float x)
{
  return x * 0.1F + 1;
}

int
main (int argc, __attribute__ ((unused)) char **argv)
{
  long (*volatile walk) (const struct node *) = even;
  int n = argc > 1 ? 1000 : N;

  for (int i = 0; i < n; i++)
    nodes[i] = (struct node){ i + 1 < n ? &nodes[i + 1] : NULL, i };
  printf ("%ld %d %.2f\n", walk (nodes), increment (n),
          scale_float ((float)n));
  return 0;
}
