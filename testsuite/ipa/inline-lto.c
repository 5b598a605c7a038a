/* An LTO link inlines a hot call of another unit beyond the -O2 limit, under a
   measured or a predicted profile.  It inlines neither a rare call, nor a large
   frame into a recursion.

   $ compile_units () {
   $   compile_with_plugin "$@" -DCALLEES -c $src -o callees.o
   $   compile_with_plugin "$@" -c $src -o callers.o
   $ }
   $ count_calls () {
   $   objdump --disassemble=$1 program | grep -E "(call|jmp).*<$2" | wc -l
   $ }
   $ compile_units +instrument
   $ record_profile run.prof callees.o callers.o
   $ for flag in +profile=run.prof -O2; do
   $   compile_units $flag -flto
   $   compile_with_plugin -flto callees.o callers.o -o program
   $   assert_equal "$(./program)" "$(./instrumented)"
   $   assert_equal "$(count_calls hash_rows hash_block)" 1
   $   assert_equal "$(count_calls walk_rows hash_buffer)" 1
   $ done
   $ compile_with_plugin +skip=inline -flto callees.o callers.o -o program
   $ assert_equal "$(count_calls hash_rows hash_block)" 2  */

#include <stdio.h>

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2

void hash_block (unsigned *state);
unsigned hash_buffer (unsigned value);

#ifdef CALLEES

__attribute__ ((used)) void
hash_block (unsigned *state)
{
  ROUND (0), ROUND (3), ROUND (6), ROUND (9), ROUND (12), ROUND (15);
}

__attribute__ ((used)) unsigned
hash_buffer (unsigned value)
{
  volatile unsigned state[50];

  state[0] = state[1] = state[2] = state[value % 50] = value;
  ROUND (0), ROUND (0);
  return state[0];
}

#else

__attribute__ ((noipa)) void
hash_rows (unsigned **rows, int height, int width, const char *error)
{
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        rows[y][x] ^= rows[y][x + 1] << 3;
        hash_block (rows[y] + x);
      }
  if (error && fprintf (stderr, "fatal error: %s\n", error) < 0)
    {
      hash_block (rows[0]);
      perror ("cannot write");
    }
}

__attribute__ ((noinline, noclone, used)) unsigned
walk_rows (unsigned **rows, int height, int width)
{
  unsigned hash = height ? walk_rows (rows + 1, height - 1, width) : 0;

  for (int x = 0; height && x < width; x++)
    {
      hash = hash_buffer (hash + rows[0][x]);
      hash_block (rows[0] + x);
    }
  return hash;
}

int
main (void)
{
  static unsigned row[1100] = { 1, 2, 3 };
  unsigned *rows[] = { row, row + 1, row + 2 };

  hash_rows (rows, 3, 1000, NULL);
  printf ("%u\n", walk_rows (rows, 3, 1000));
  return 0;
}

#endif
