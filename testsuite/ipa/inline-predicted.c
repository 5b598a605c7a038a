/* With a predicted profile, a callee that exceeds the -O2 inline limit is
   inlined in a nested loop but not on an error path.

   Variants: c | c++ | -DCLONED

   $ call='(call|jmp).*hash_block'
   $ compile_baseline -S $src -o baseline.s
   $ assert_match_count 2 baseline.s "$call"
   $ compile_with_plugin -fopt-info-optimized-missed=info -S $src -o optimized.s
   $ assert_match_count 1 optimized.s "$call"
   $ assert_match info \
       ":$(get_marked_line Hot):.*inlined .*hash_block" \
       ":$(get_marked_line Rare):.*hash_block.* not inlined: not profitable"
   $ for flag in +skip=inline +growth=0; do
   $   compile_with_plugin $flag -S $src -o disabled.s
   $   assert_match_count 2 disabled.s "$call"
   $ done  */

#include <stdio.h>

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2

void
hash_block (unsigned *state)
{
  ROUND (0), ROUND (3), ROUND (6), ROUND (9), ROUND (12), ROUND (15);
}

/* IPA-SRA clones a local function to remove an unused parameter.  */
#ifdef CLONED
#define LINKAGE __attribute__ ((noinline)) static
#else
#define LINKAGE
#endif

LINKAGE void
hash_rows (unsigned **rows, int height, int width, const char *error,
           int unused)
{
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        rows[y][x] ^= rows[y][x + 1] << 3;
        hash_block (rows[y] + x); /* Hot.  */
      }
  if (error && fprintf (stderr, "fatal error: %s\n", error) < 0)
    {
      hash_block (rows[0]); /* Rare.  */
      perror ("cannot write");
    }
  (void)unused;
}

#ifdef CLONED
void
hash_picture (unsigned **rows, const int *size, const char *error)
{
  hash_rows (rows, size[0], size[1], error, size[2]);
}
#endif
