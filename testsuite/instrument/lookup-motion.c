/* Probes share a thread lookup up to the next call.  So a loop with a rare call
   has one lookup before it and one after the call, and none in its hot path.
   A rare probe after a frequent call keeps its own lookup.

   $ compile_with_plugin +instrument +model=gcc -pthread -S -fdump-tree-optimized=dump $src
   $ list_lookup_counts () {
   $   sed -n "/^;; Function $1 /,/^}$/p" dump | awk '/local count:/ { count = $NF + 0 }
   $     /staticprof thread/ { print count }' | sort -n >counts
   $ }
   $ list_lookup_counts sum_values
   $ assert_match_count 2 counts .
   $ assert_in_range "$(tail -n 1 counts)" 1 200000000
   $ list_lookup_counts consume_values
   $ assert_in_range "$(head -n 1 counts)" 1 20000000

   Without a sign of threads, a small function has a copy for other threads,
   with the cache search inline.  The original tests the stack on entry and
   after the call.  A function that defines a label is not copied.

   $ compile_with_plugin +instrument +model=gcc -S $src -o program.s
   $ get_function_assembly sum_values program.s >versioned.s
   $ assert_match_count 1 versioned.s '^\s*jn?o\s+\.L[0-9]'
   $ assert_match_count 1 versioned.s 'jno \.Lstaticprof'
   $ assert_match_count 2 versioned.s 'call\s+consume'
   $ assert_match_count 1 program.s '^\s*unique_label:'  */

void consume (int value);

int
sum_values (const int *values)
{
  int sum = 0;

  for (; *values; values++)
    {
      if (__builtin_expect_with_probability (*values < 0, 1, 0.01))
        consume (sum);
      sum += *values;
    }
  return sum;
}

void
consume_values (int first, int second)
{
  consume (first);
  if (__builtin_expect_with_probability (second < 0, 1, 0.01))
    consume (second);
  consume (0);
}

void
define_label (void)
{
  __asm__ ("unique_label:");
}
