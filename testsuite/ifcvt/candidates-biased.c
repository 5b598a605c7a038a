/* An if-conversion candidate stays branch-free however biased its measured or
   predicted probability is.  As a control, GCC's -fprofile-use adds jumps with
   the same training run.

   Variants: c | c++ | -fPIC

   $ list_jump_counts () {
   $   for name in select_sum select_before_tail select_element compare; do
   $     count_conditional_jumps $name $1
   $   done | xargs
   $ }
   $ compile_baseline -S $src -o baseline.s
   $ expected=$(list_jump_counts baseline.s)

   GCC 16 has a jump in select_element.

   $ assert_match - '^0 0 [01] 0$' <<<"$expected"
   $ compile_baseline -fprofile-generate $src -o gcc
   $ ./gcc
   $ compile_baseline -fprofile-use -dumpdir gcc- -dumpbase $src -S $src \
       -o control.s
   $ list_jump_counts control.s | assert_match - '^([0-9]+ ){3}[0-9]+$'
   $ test "$(list_jump_counts control.s)" != "$expected"
   $ record_profile run.prof $src
   $ for flag in '' +profile=run.prof +model={trees,random:{1..8}} \
       +model=$fixtures/sure.json; do
   $   compile_with_plugin $flag +growth=300 -S $src -o optimized.s
   $   list_jump_counts optimized.s |
         assert_match - "^0 0 [0${expected:4:1}] 0$"
   $ done  */

#ifdef __cplusplus
#define KERNEL extern "C" __attribute__ ((noipa))
#else
#define KERNEL __attribute__ ((noipa))
#endif

KERNEL unsigned
select_sum (unsigned secret, unsigned a, unsigned b)
{
  return secret > 100 ? a + b : b;
}

/* Tail duplication of the join block would prevent if-conversion.  */
KERNEL unsigned
select_before_tail (unsigned secret, unsigned a, unsigned b)
{
  if (secret == 7)
    a = b ^ 5;
  return (a * 3 + b) ^ (a >> 2);
}

KERNEL void
select_element (unsigned long secret, unsigned long *pair)
{
  unsigned long a = pair[0], b = pair[1];

  pair[0] = secret == 7 ? b : a;
}

KERNEL int
compare (unsigned a, unsigned b, int earlier)
{
  return a == b ? earlier + 1 : earlier;
}

int
main (void)
{
  unsigned long pair[2] = { 1, 2 };

  for (unsigned i = 0; i < 100000; i++)
    {
      select_sum (i, 1, 2);
      select_before_tail (i, 1, 2);
      select_element (i, pair);
      compare (i, 3, 0);
    }
  return 0;
}
