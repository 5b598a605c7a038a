/* In a loop around a large switch, no case is optimized for size because of a
   low guessed probability.  An option-parsing loop is not changed.

   Variants: c | c++

   $ compile_baseline -S $src -o baseline.s
   $ assert_match baseline.s '^\s+div'
   $ compile_with_plugin +model=gcc -fopt-info-optimized=info -S $src -o out.s
   $ assert_match info 'every case in .*main.* is optimized for speed'
   $ assert_no_match out.s '^\s+div'
   $ for flag in +skip=case-weights -DOPTIONS; do
   $   compile_with_plugin +model=gcc $flag -S $src -o out.s
   $   assert_match out.s '^\s+div'
   $ done  */

extern const unsigned char *code;
extern volatile unsigned values[64];
int get_next_option (void);

#ifdef OPTIONS
#define NEXT get_next_option ()
#else
#define NEXT *code++
#endif

#define CASE(n)                                                               \
  case n:                                                                     \
    values[n] = values[n] / 7;                                                \
    break;
#define FOUR_CASES(n) CASE (n) CASE (n + 1) CASE (n + 2) CASE (n + 3)
#define SIXTEEN_CASES(n)                                                      \
  FOUR_CASES (n) FOUR_CASES (n + 4) FOUR_CASES (n + 8) FOUR_CASES (n + 12)

int
main (void)
{
  while (__builtin_expect (values[63] != 0, 1))
    switch (NEXT)
      {
        SIXTEEN_CASES (0) SIXTEEN_CASES (16) SIXTEEN_CASES (32)
      }
  return 0;
}
