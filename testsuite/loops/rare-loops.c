/* A loop that plain GCC vectorizes is vectorized the same way when the
   training run never reaches it: behind nested branches, in a callee, and in a
   function that is executed once.  The profile has one hot function and one
   that is not hot.

   Variants: c | -O3

   $ list_vectorized() {
   $   grep 'loop vectorized using 16' "$1" | cut -d: -f2 | sort
   $ }
   $ compile_baseline -fopt-info-loop-vec=baseline -c $src
   $ grep -q vectorized baseline || skip_test 'this GCC vectorizes none of the loops'
   $ list_vectorized baseline >expected
   $ record_profile run.prof $src
   $ for option in +profile=run.prof +model=random:{1,2,3}; do
   $   rm -f info
   $   compile_with_plugin $option +skip=twin -fopt-info-loop-vec=info -c $src
   $   list_vectorized info | comm -23 expected - >lost
   $   assert_file_empty lost
   $ done  */

unsigned char sums[4096], terms[4096];
volatile int first, second, third, fourth, length = 4096;

static inline void
subtract_terms (int n)
{
  if (third && fourth)
    for (int i = 0; i < n; i++)
      sums[i] -= terms[i];
}

__attribute__ ((noipa)) void
run_often (int n)
{
  if (first && second)
    subtract_terms (n);
}

__attribute__ ((noipa)) void
run_rarely (int n)
{
  if (first && second && third && fourth)
    for (int i = 0; i < n; i++)
      sums[i] += terms[i];
}

__attribute__ ((constructor)) static void
run_once (void)
{
  int n = length;

  if (first)
    for (int i = 0; i < n; i++)
      sums[i] ^= terms[i];
}

int
main (void)
{
  for (int i = 0; i < 100000; i++)
    run_often (length);
  run_rarely (length);
  return 0;
}
