/* Under any profile, these selects of several values get no jump: a conditional
   swap, a select whose join other paths enter too, and two selects that plain
   GCC threads into one.

   $ compile_baseline -S $src -o baseline.s
   $ expected=$(count_conditional_jumps swap_and_select baseline.s)
   $ [ "$expected" = 2 ] || skip_test 'the baseline has a jump on the secret'
   $ for model in gnn random:1 random:2 random:3 random:4; do
   $   compile_with_plugin +model=$model -S $src -o optimized.s
   $   assert_equal "$(count_conditional_jumps swap_and_select optimized.s)" 2
   $   assert_in_range "$(count_conditional_jumps select_flag optimized.s)" 0 \
         "$(count_conditional_jumps select_flag baseline.s)"
   $ done  */

void update_output (unsigned *output);

__attribute__ ((hot)) unsigned
swap_and_select (unsigned secret, const unsigned *key, unsigned *output, int n)
{
  unsigned a = key[0], b = key[1], c = key[2];

  if (n != 3)
    update_output (output);
  else
    {
      if (key[3] == 0)
        a = 0;
      if (secret)
        {
          unsigned saved = a;

          a = b;
          b = saved;
        }
      update_output (output);
    }
  if (n == 7)
    {
      update_output (output);
      a = secret ? 3 : 12;
    }
  return a + 3 * b + 7 * c + 3;
}

unsigned
select_flag (unsigned x, unsigned y, unsigned *flag)
{
  if (x > y)
    *flag = 1, x += 2;
  else
    *flag = 0, x ^= 9;
  if (*flag)
    *flag = 1, x += 2;
  else
    *flag = 0, x ^= 9;
  return x;
}

void *function_table[] = { swap_and_select };
