/* Peeled and vectorized iterations that never execute cause no warning, although
   they do under -O3.

   $ compile_baseline -Wall -Werror -c $src
   $ compile_baseline -O3 -c $src 2>warnings
   $ grep -q stringop-overflow warnings || skip_test 'this GCC gives no false warning'
   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof -Wall -Werror -fopt-info-all=info -c $src
   $ assert_match info 'vectorize enabled for fill' 'peel enabled for fill'
   $ compile_with_plugin +profile=run.prof -Wall -Werror -flto $src -o linked 2>messages
   $ assert_file_empty messages  */

struct small
{
  int n;
  unsigned char bytes[4];
};

__attribute__ ((noipa)) void
fill (struct small *small, const unsigned char *source)
{
  for (int i = 0, n = small->n; i < n; i++)
    small->bytes[i] = source[i] + 1;
}

int
main (void)
{
  static const unsigned char source[8];
  struct small small = { 4, { 0 } };

  for (int i = 0; i < 100000; i++)
    fill (&small, source);
  return 0;
}
