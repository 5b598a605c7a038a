/* Under -ftrapv -fnon-call-exceptions, a signed multiplication ends its basic
   block, so `scalar-chains' can insert nothing after it.

   $ compile_with_plugin -fopt-info-optimized -c $src 2>info
   $ [ "$($CC -dumpversion)" = 11 ] || assert_match info 'recurrences kept scalar'
   $ assert_correct_with_any_profile 2 -ftrapv -fnon-call-exceptions $src  */

#include <cstdio>

static int cleanup_count;

struct scope_counter
{
  ~scope_counter () { cleanup_count++; }
};

[[gnu::noipa]] int
mix_lanes (int left, int right, unsigned length)
{
  scope_counter counter;

  for (unsigned i = 0; i < length; i++)
    {
      left = (left & 0xfff) * 101 ^ 9;
      right = (right & 0xfff) * 103 ^ 3;
    }
  return left - right;
}

int
main ()
{
  int result = mix_lanes (5, 6, 100000);

  std::printf ("%d %d\n", result, cleanup_count);
  return 0;
}
