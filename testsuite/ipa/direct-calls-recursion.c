/* Guards do not enlarge the frame of a small recursive function, but one that
   recurses only by tail calls gets them.  Hoisting them needs no library, and
   accepts any assembler name.

   $ compile_baseline -fPIC -fstack-usage -c $src -o baseline.o
   $ compile_with_plugin -fPIC -fstack-usage -fopt-info-all=info -c $src -o predicted.o
   $ assert_equal "$(grep walk_ baseline.su)" "$(grep walk_ predicted.su)"
   $ assert_match info ":$(get_marked_line 'Before a tail call'):.*guarded direct call" \
       'no direct call of add_value: a recursion would use more stack' \
       'guards of sum_range hoisted'
   $ compile_with_plugin -fPIC -fno-inline-atomics -shared -nostdlib -Wl,-z,defs $src -o libwalk.so  */

long state;

long
add_value (long value, long *total)
{
  *total += value;
  return value * 3;
}

long
mix_state (long value, long *total)
{
  state ^= value;
  return *total + value;
}

long walk_right (long n, long a, long b, long *total);

long
walk_left (long n, long a, long b, long *total)
{
  if (n == 0)
    return a;

  long first = mix_state (n ^ a, total), second = mix_state (0, total);
  mix_state (n ^ b, total);

  long result = walk_right (n - 1, first, add_value (first + n, total), total);
  return result ^ add_value (n + second, total);
}

long
walk_right (long n, long a, long b, long *total)
{
  for (int i = 0; i < (n & 7); i++)
    a += add_value (a, total);
  return walk_left (n, b, a, total) ^ a;
}

long count_odd (long n, long *total);

long
count_even (long n, long *total)
{
  for (int i = 0; i < n; i++)
    add_value (i, total); /* Before a tail call.  */
  return n ? count_odd (n - 1, total) : 0;
}

long
count_odd (long n, long *total)
{
  return n ? count_even (n - 1, total) : 1;
}

long sum_range (long n, long *total) __asm__ ("\"sum range\"");

long
sum_range (long n, long *total)
{
  long sum = 0;

  for (long i = 0; i < n; i++)
    sum += add_value (i, total) + mix_state (i, total);
  return sum;
}
