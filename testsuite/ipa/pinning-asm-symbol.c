/* An asm that defines a symbol is assembled only once, whether it is in a hot
   callee, inlined into one, or in the target of an indirect call.  One that
   continues in .text stays there.  An asm with
   only local labels does not pin its function.

   Variants: -DDIRECT | -DNESTED | -DINDIRECT | -DNESTED -flto | -DMACRO | -DSECTION

   $ assert_correct_with_any_profile 1 $src
   $ compile_with_plugin -fno-lto -DNUMERIC -fopt-info-optimized-missed=info \
       -c $src
   $ assert_no_match info 'an asm defines a symbol'  */

#include <stdio.h>

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2

#if defined NUMERIC
#define MARK() __asm__ volatile ("1: nop; site%=: nop" : :)
#elif defined SECTION
#define MARK() __asm__ volatile (".section .sites, \"a\"\n.long 1\n.text")
#elif defined MACRO
__asm__ (".macro define_site\nsite: nop\n.endm");
#define MARK() __asm__ volatile ("define_site")
#else
#define MARK() __asm__ volatile ("nop; site : nop")
#endif

__attribute__ ((unused)) static void
mark_state (unsigned *state)
{
  MARK ();
  ROUND (0), ROUND (3);
}

#ifdef INDIRECT
void (*volatile mix_state) (unsigned *) = mark_state;
#elif defined NESTED
static void
mix_state (unsigned *state)
{
  ROUND (6);
  mark_state (state);
}
#else
static void
mix_state (unsigned *state)
{
  MARK ();
  ROUND (0), ROUND (3), ROUND (6);
}
#endif

__attribute__ ((noipa)) void
mix_rows (unsigned *state, int row_count)
{
  for (int row = 0; row < row_count; row++)
    for (int column = 0; column < row_count; column++)
      {
        mix_state (state + column % 4);
        mix_state (state + row % 8);
        mix_state (state + row % 2);
      }
}

int
main (void)
{
  static unsigned state[20] = { 1, 2, 3, 4, 5, 6 };

  mix_rows (state, 200);
  printf ("%u\n", state[0]);
  return 0;
}
