/* A store through a char pointer may alias the fields of a loop, so a runtime
   alias check guards the superblock loop.  It is hoisted out of the loop if
   the pointer is a bounded induction variable.  Nothing overlaps in the
   training run; the test run moves the pointers into the fields from both
   directions, at every offset.

   Variants: c | c++ | -fno-strict-aliasing -g

   $ compile_with_plugin +instrument $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented training
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=info $src -o actual
   $ assert_match_count 2 info 'versioned on runtime alias checks: [12] hoisted, 0 in the loop'
   $ assert_match_count 1 info 'versioned on runtime alias checks: 0 hoisted, [12] in the loop'
   $ compile_baseline $src -o expected
   $ ./expected >expected.out
   $ ./actual >actual.out
   $ assert_files_equal expected.out actual.out
   $ compile_with_plugin +profile=run.prof +skip=version -fopt-info-all=skipped -c $src
   $ assert_no_match skipped 'staticprof: loop versioned'
   $ assert_correct_with_any_profile 4 -fcompare-debug $src  */

#include <stdio.h>
#include <string.h>

struct state
{
  unsigned long bits;
  unsigned sum;
};

static struct
{
  unsigned char below[256];
  struct state state;
  unsigned char above[256];
} memory;

static unsigned char *const start = (unsigned char *)&memory;

__attribute__ ((noipa)) void
store_ascending (struct state *s, unsigned char *next, unsigned char *end)
{
  while (next < end)
    {
      s->bits = s->bits * 5 + 1;
      *next++ = s->bits >> 3;
      s->sum += s->bits;
    }
}

/* Each store is wider than a byte, so it can overlap partially.  */
__attribute__ ((noipa)) void
store_descending (struct state *s, unsigned char *next, int n)
{
  for (int i = 0; i < n; i++)
    {
      unsigned word = s->bits = s->bits * 5 + 1;

      memcpy (next -= 5, &word, sizeof word);
      s->sum += s->bits;
    }
}

/* The addresses are not induction variables, and the load must see the
   latest values of the fields too.  */
__attribute__ ((noipa)) void
store_scattered (struct state *s, unsigned char *table, int n)
{
  for (int i = 0; i < n; i++)
    {
      s->bits = s->bits * 5 + 1;
      s->sum += table[s->bits >> 4 & 63];
      table[s->sum & 63] = i;
      s->bits ^= s->sum;
    }
}

static void
print_memory_hash (void)
{
  unsigned long hash = 0;

  for (size_t i = 0; i < sizeof memory; i++)
    hash = hash * 33 + start[i];
  printf ("%lx\n", hash);
}

int
main (int argc, char **argv __attribute__ ((unused)))
{
  if (argc > 1)
    for (int i = 0; i < 100; i++)
      {
        store_ascending (&memory.state, start, start + 200);
        store_descending (&memory.state, start + 250, 50);
        store_scattered (&memory.state, start, 200);
      }
  else
    for (int offset = 220; offset < 310; offset++)
      for (int n = 0; n < 40; n++)
        {
          store_ascending (&memory.state, start + offset, start + offset + n);
          store_descending (&memory.state, start + offset, n);
          store_scattered (&memory.state, start + offset - 40, n);
          print_memory_hash ();
        }
  return 0;
}
