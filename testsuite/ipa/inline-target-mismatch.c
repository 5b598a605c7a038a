/* A call that the baseline inlines into one version of a `target_clones'
   function is not forced into a version whose ISA lacks the callee's
   instructions.

   $ [[ $($CC -dumpmachine) = x86_64* ]] ||
       skip_test 'the attributes require x86-64'
   $ compile_baseline -c $src
   $ compile_with_plugin -S $src -o optimized.s
   $ get_function_assembly 'visit\.default[.0-9]*' optimized.s |
       assert_no_match - ymm  */

typedef int int_vector __attribute__ ((vector_size (32)));

int_vector values, indexes;

void consume (int *words);

__attribute__ ((target ("avx2"))) static inline void
permute (const int_vector *source)
{
  int_vector copies[6];

  copies[0] = __builtin_ia32_permvarsi256 (*source, indexes);
  consume ((int *)copies);
}

__attribute__ ((target_clones ("avx2", "default"))) int
visit (int depth)
{
  if (depth <= 0)
    return 0;
  if (__builtin_cpu_supports ("avx2"))
    permute (&values);

  int result = visit (depth - 1);
  consume (0);
  return result + 1;
}

void
permute_indexes (void)
{
  permute (&indexes);
}
