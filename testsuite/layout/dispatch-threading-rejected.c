/* -fopt-info-missed gives the reason why a jump to the dispatch is not
   threaded.  An asm is never duplicated, and the user's options take
   precedence.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +growth=2 -fopt-info-missed=info \
       -c $src
   $ assert_match info 'dispatch not threaded: not profitable: .* is below' \
       'dispatch not threaded: the growth budget is exhausted: size [0-9]+'
   $ for flag in -DASM_LABEL -mcet-switch -fno-reorder-blocks -Os +limit=0; do
   $   compile_with_plugin +model=gcc $flag -S $src -o disabled.s
   $   assert_match_count 1 disabled.s 'jmp\s+\*'
   $ done  */

volatile int sink[8];

__attribute__ ((noipa)) void
interpret (const unsigned char *pc)
{
  for (;;)
    {
#ifdef ASM_LABEL
      __asm__ volatile ("unique_label: nop");
#endif
      switch (*pc++)
        {
#define CASE(n)                                                               \
  case n:                                                                     \
    sink[n] = n;                                                              \
    break;
          CASE (0)
          CASE (1)
          CASE (2) CASE (3) CASE (4) CASE (5) CASE (6) default : return;
        }
    }
}

int
main (void)
{
  static const unsigned char code[] = { 0, 1, 2, 3, 4, 7 };

  for (int i = 0; i < 10000; i++)
    interpret (code);
  return 0;
}
