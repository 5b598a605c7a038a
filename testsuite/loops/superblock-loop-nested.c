/* A superblock loop can contain an inner loop, a select, and an arm whose store
   needs a jump.  Stores to adjacent bytes share an alias check, which still
   detects an overlap of either.

   Variants: c | c++ | -fPIC -fcompare-debug

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -fopt-info-all=info $src -o optimized
   $ for loop in Outer Select Arm; do
   $   assert_match info ":$(get_marked_line $loop):.* superblock loop of .*, [1-9] with sunk stores"
   $ done
   $ assert_match info ":$(get_marked_line Select):.* 0 hoisted, 1 in the loop"
   $ compile_baseline $src -o baseline
   $ ./baseline overlap >expected
   $ ./optimized overlap >actual
   $ assert_files_equal expected actual
   $ assert_correct_with_any_profile 3 $src  */

#include <stdio.h>

struct writer
{
  unsigned char before[64];
  unsigned bits, count, position;
  unsigned char after[8000];
};

/* The macro gives all statements of a loop one line.  */
#define KERNEL(name, body)                                                    \
  __attribute__ ((noipa)) unsigned name (                                     \
      struct writer *w, unsigned char *out, const unsigned short *in, int n)  \
  {                                                                           \
    unsigned sum = 0;                                                         \
    for (int i = 0; i < n; i++)                                               \
      {                                                                       \
        body                                                                  \
      }                                                                       \
    return sum;                                                               \
  }

#define PUT_BITS                                                              \
  w->bits = w->bits << 5 ^ in[i];                                             \
  w->count += 7;                                                              \
  for (unsigned j = in[i] >> 4 & 3; j > 0; j--)                               \
    {                                                                         \
      *out++ = w->bits >> (w->count & 15);                                    \
      w->count -= 3;                                                          \
    }

#define PUT_SELECTED                                                          \
  w->bits += in[i];                                                           \
  w->count ^= w->bits;                                                        \
  sum = w->bits & 4 ? sum * 3 : sum + 7;                                      \
  out[0] = sum;                                                               \
  w->position++;                                                              \
  out[1] = w->count;                                                          \
  out += 1 + (in[i] & 1);

#define PUT_IN_ARM                                                            \
  if (in[i] & 7)                                                              \
    {                                                                         \
      w->bits = w->bits * 5 + in[i];                                          \
      w->count += w->bits;                                                    \
      out[i] = w->count;                                                      \
    }

KERNEL (put_bits, PUT_BITS)         /* Outer */
KERNEL (put_selected, PUT_SELECTED) /* Select */
KERNEL (put_in_arm, PUT_IN_ARM)     /* Arm */

int
main (int argc, char **argv __attribute__ ((unused)))
{
  static struct writer w;
  static unsigned short in[1000];

  for (int i = 0; i < 1000; i++)
    in[i] = i * i * 2654435761U >> 9;
  for (int i = 0; i < 60; i++)
    {
      unsigned char *out = argc > 1 ? (unsigned char *)&w + i : w.after + 100;
      unsigned sum = put_bits (&w, out, in + i, 900);

      sum += put_selected (&w, out, in + i, 900);
      sum += put_in_arm (&w, out, in + i, 900);
      printf ("%u %u %u %u\n", sum, w.bits, w.count, w.position);
    }
  return 0;
}
