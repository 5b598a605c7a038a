/* A loop that is entered in the middle ends in its exit test, even if training
   never iterated it, so that an iteration needs no unconditional jump.

   $ [ "$(uname -m)" = x86_64 ] || skip_test 'the test reads x86 assembly'
   $ [ "$($CC -dumpversion | cut -d. -f1)" -ge 16 ] ||
       skip_test 'this GCC does not thread the invariant condition'
   $ record_profile run.prof $src
   $ count_loop_jumps () {
   $   compile_with_plugin +profile=run.prof "$@" -S $src -o optimized.s
   $   get_function_assembly combine optimized.s | grep -A1 'movss.*(.*,.*), %xmm' |
         awk '/jmp/ { n++ } END { print n + 0 }'
   $ }
   $ assert_equal "$(count_loop_jumps +skip=layout)" 2
   $ assert_equal "$(count_loop_jumps -fopt-info-optimized=info)" 0
   $ assert_match info 'loops rotated in combine: 2'  */

__attribute__ ((noipa)) void
combine (float *restrict output, const float *restrict first,
         const float *restrict second, int count, int subtract)
{
  for (int i = 0; i < count; i++)
    if (subtract)
      output[i] = first[i] - second[i];
    else
      output[i] += first[i];
}

int
main (void)
{
  for (int i = 0; i < 10000; i++)
    combine (0, 0, 0, 0, 0);
  return 0;
}
