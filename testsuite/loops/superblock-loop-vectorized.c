/* An inner loop that the baseline vectorizes is still vectorized if the
   training run rarely iterates or enters it.  The superblock loop of its outer
   loop has no copy of the vector loop.

   $ [ "$($CC -dumpversion | cut -d. -f1)" -ge 16 ] ||
       skip_test 'this GCC does not vectorize these loops at -O2'
   $ record_profile run.prof $src
   $ compile_baseline -fopt-info-vec=baseline -c $src
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=info -S $src -o optimized.s
   $ for loop in Latch Entry; do
   $   assert_match baseline ":$(get_marked_line $loop):.* loop vectorized"
   $   assert_match info ":$(get_marked_line $loop):.* loop vectorized"
   $ done
   $ assert_match info ":$(get_marked_line Entry):.* superblock loop of"
   $ compile_with_plugin +profile=run.prof +growth=1000 \
       +param=scalar-promotion-min-saving:0 -fdump-tree-cunroll=cunroll -c $src
   $ assert_match_count 2 cunroll 'MEM <vector.16. unsigned char> .* = vect_'
   $ assert_correct_with_any_profile 1 $src  */

#include <stdio.h>

struct state
{
  unsigned a, b, c, d;
};

/* The macro gives all statements of a loop one line.  */
#define KERNEL(name, inner_loop)                                              \
  __attribute__ ((noipa)) void name (struct state *s, unsigned char *out,     \
                                     const unsigned short *lengths, int n)    \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      {                                                                       \
        unsigned length = lengths[i & 4095], j = 0;                           \
        unsigned char *p = out + s->a % 8, *q = p + 64;                       \
        (void)q;                                                              \
        s->a += length;                                                       \
        s->b ^= s->a;                                                         \
        s->c += s->b;                                                         \
        s->d += s->c;                                                         \
        inner_loop;                                                           \
      }                                                                       \
  }

#define RARE_LATCH                                                            \
  do                                                                          \
    p[j] += length + 3;                                                       \
  while (++j < length)

#define RARE_ENTRY                                                            \
  *q = length;                                                                \
  if (length > 1)                                                             \
    for (; j < length; j++)                                                   \
  p[j] += q[j]

KERNEL (run_rare_latch, RARE_LATCH) /* Latch */
KERNEL (run_rare_entry, RARE_ENTRY) /* Entry */

int
main (void)
{
  static struct state s;
  static unsigned short lengths[4096];
  static unsigned char bytes[128];

  for (int i = 0; i < 4096; i++)
    lengths[i] = i % 500 ? i & 1 : 3;
  run_rare_latch (&s, bytes, lengths, 100000);
  run_rare_entry (&s, bytes, lengths, 100000);
  printf ("%u %u\n", s.d, bytes[1]);
  return 0;
}
