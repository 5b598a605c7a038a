/* A mock of a stream function sees every call, even with a stream that is not
   real, and a function that an asm label renames keeps its calls.

   Variants: -flto | -fno-pie -no-pie | -static

   $ compile_baseline -fno-lto -DMOCKS -c $src -o mocks.o
   $ flags="$src mocks.o -Wl,--wrap=getc,--wrap=fputc"
   $ record_profile run.prof $flags
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized-missed=info $flags -o program
   $ assert_match info 'inline for getc' 'inline for fputc' 'an asm label renames'
   $ assert_equal "$(./program)" 300000  */

#include <stdio.h>

#ifdef MOCKS

int
__wrap_getc (FILE *stream)
{
  return stream == (FILE *)8 ? 1 : EOF;
}

int
__wrap_fputc (int character, FILE *stream)
{
  return stream == (FILE *)8 ? character : EOF;
}

size_t
get_constant_length (const char *)
{
  return 1;
}

#else

size_t strlen (const char *) __asm__ ("get_constant_length");

FILE *volatile stream = (FILE *)8;
const char *volatile text = "";

int
main (void)
{
  long sum = 0;

  for (int i = 0; i < 100000; i++)
    sum += getc (stream) + fputc (1, stream) + strlen (text);
  printf ("%ld\n", sum);
  return 0;
}

#endif
