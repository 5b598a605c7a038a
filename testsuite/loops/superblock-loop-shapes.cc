/* Superblock loops are correct with a switch and two hot paths in the region,
   with an exception or an inner loop on a rare path, with two adjacent loops,
   and with abnormal edges, which prevent the transformation.

   Variants: -g | -fPIC -fcf-protection | -flto | -O3

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +growth=300 -fopt-info-optimized=info $src
   $ assert_match info 'superblock loop'
   $ assert_correct_with_any_profile 3 $src  */

#include <csetjmp>
#include <cstdio>

struct lexer
{
  const unsigned char *next, *end;
  unsigned hash, words;
  char *out;
};

static unsigned char text[4000];
static char copy[sizeof text];
static std::jmp_buf recovery;
unsigned total;

__attribute__ ((noipa)) void
raise_error (lexer *l, bool jump)
{
  total = total * 7 + l->hash;
  if (l->words++ % 3)
    return;
  if (jump)
    std::longjmp (recovery, 1);
  throw 1;
}

__attribute__ ((noipa)) void
scan_with_exceptions (lexer *l)
{
  while (l->next < l->end)
    try
      {
        unsigned char c = *l->next++;

        l->hash = l->hash * 33 + c;
        if (c == 0)
          raise_error (l, false);
        *l->out++ = c;
        total += l->hash;
      }
    catch (int)
      {
        l->hash ^= total;
      }
}

__attribute__ ((noipa)) void
scan_with_switch (lexer *l, int n)
{
  for (int i = 0; i < n; i++)
    {
      total = total * 3 + text[i];
      switch (text[i])
        {
        case 0:
          for (unsigned j = l->hash % 5; j > 0; j--)
            *l->out++ = total;
          break;
        case 1:
          std::printf ("%u\n", total);
          continue;
        case 2 ... 99:
          l->words = l->words * 3 + 1;
          break;
        }
      l->hash = l->hash * 5 + total;
    }
  while (n--)
    {
      total = total * 5 + l->words++;
      if (text[n] == 1)
        std::printf ("%u\n", total);
    }
}

__attribute__ ((noipa)) void
scan_with_longjmp (lexer *l)
{
  static void *const targets[] = { &&rare, &&common };

  setjmp (recovery);
  while (l->next < l->end)
    {
      goto *targets[*l->next++ != 0];
    rare:
      raise_error (l, true);
    common:
      l->hash = l->hash * 33 + total++;
    }
}

int
main ()
{
  for (unsigned i = 0; i < sizeof text; i++)
    text[i] = i * 37;

  lexer l = { text, text + sizeof text, 0, 0, copy };
  scan_with_exceptions (&l);
  l.out = copy;
  scan_with_switch (&l, sizeof text);
  l.next = text;
  scan_with_longjmp (&l);
  std::printf ("%u %u %u %d\n", total, l.hash, l.words, copy[20]);
}
