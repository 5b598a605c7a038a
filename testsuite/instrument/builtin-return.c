/* A function that returns through __builtin_return is counted.

   $ for mode in edges context; do
   $   compile_with_plugin +instrument=$mode $src -o program
   $   staticprof record -o $mode.prof -- ./program
   $   assert_equal "$(get_entry_counts $mode.prof forward_call)" 3
   $ done  */

__attribute__ ((noipa)) int
triple_value (int value)
{
  return 3 * value;
}

__attribute__ ((noipa)) int
forward_call (int value)
{
#ifdef __clang__
  return triple_value (value);
#else
  __builtin_return (__builtin_apply ((void (*) ())triple_value,
                                     __builtin_apply_args (), 16));
#endif
}

int
main (void)
{
  return forward_call (1) + forward_call (2) + forward_call (3) != 18;
}
