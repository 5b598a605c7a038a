/* A rare call keeps the fields of a loop in memory.  A superblock loop
   promotes them to registers, and the call still reads and writes them.  GCC's
   store motion cannot move `sum', whose store follows an exit.

   Variants: c | c++ | -fPIC -fcf-protection -fcompare-debug

   $ record_profile run.prof $src
   $ for options in +profile=run.prof '-DHINT +model=gcc'; do
   $   rm -f info
   $   compile_with_plugin $options -fopt-info-optimized=info -c $src
   $   assert_match info 'superblock loop .* 3 references promoted, 3 with sunk stores'
   $   assert_no_match info versioned
   $ done
   $ compile_with_plugin +profile=run.prof +skip=superblock,peel -S $src -o on.s
   $ compile_with_plugin +profile=run.prof +skip=superblock,peel,superblock-loop \
       -S $src -o off.s
   $ assert_files_differ on.s off.s
   $ if baseline_supports -fno-move-loop-stores; then
   $   compile_with_plugin +profile=run.prof -fno-move-loop-stores -fopt-info-optimized=kept -c $src
   $   assert_no_match kept '[1-9] with sunk stores'
   $ fi
   $ compile_with_plugin +profile=run.prof -flto -fopt-info-optimized=linked $src
   $ assert_match linked 'superblock loop'
   $ assert_correct_with_any_profile 6 $src  */

#include <stdio.h>

#ifdef HINT
#define UNLIKELY(x) __builtin_expect_with_probability (x, 1, 0.001)
#else
#define UNLIKELY(x) (x)
#endif

struct writer
{
  unsigned long bits;
  unsigned sum;
  int fill;
  unsigned short out[500];
};

__attribute__ ((noipa)) void
flush (struct writer *w)
{
  w->sum = w->sum * 31 + w->out[w->bits % w->fill];
  w->bits ^= w->sum;
  w->fill = 0;
}

__attribute__ ((noipa)) void
pack (struct writer *w, const unsigned short *in)
{
  do
    {
      w->bits = w->bits << 5 ^ *in;
      w->out[w->fill++] = w->bits;
      if (UNLIKELY (w->fill == 500))
        flush (w);
      w->sum += *in & 7;
    }
  while (!UNLIKELY (*++in == 0));
}

int
main (void)
{
  static struct writer w;
  static unsigned short in[2001];

  for (int i = 0; i < 2000; i++)
    in[i] = i * i | 1;
  for (int start = 0; start < 2000; start += start < 1990 ? 199 : 1)
    {
      pack (&w, in + start);
      printf ("%lu %u %d\n", w.bits, w.sum, w.fill);
    }
  return 0;
}
