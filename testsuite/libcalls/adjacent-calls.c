/* A comparison's fast path does not bypass a call that lies between it and its
   branch, even if that call has a fast path too.  An asm that names the frame
   pointer still compiles.

   Variants: -DSTRING | -DNUMBER

   $ assert_correct_with_any_profile 1 $src
   $ compile_with_plugin +profile=any.prof -fopt-info-optimized=info -c $src
   $ assert_match info 'first byte tested' 'format of sprintf expanded'  */

#include <stdio.h>
#include <string.h>

char buffer[64];
unsigned checksum;

__attribute__ ((noipa)) static void
consume_buffer (int weight)
{
  checksum = checksum * 3 + buffer[1] * weight;
  buffer[1] = 0;
}

__attribute__ ((noipa)) static void
scan_names (const char *const *names, unsigned n_names)
{
  for (unsigned i = 0; i < n_names; i++)
    {
      const char *name = names[i];
      int order = strcmp (name, "quit");

#ifdef STRING
      sprintf (buffer, "<%s>", name);
#else
      sprintf (buffer, "<%u>", n_names);
#endif
      if (order == 0)
        consume_buffer (2);
      consume_buffer (1);
    }
}

#ifdef __x86_64__
void
print_table (int size)
{
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      {
        register long value __asm__ ("bp") = column;

        __asm__ volatile ("" : "+r"(value));
        printf ("%ld,", value);
      }
}
#endif

int
main (void)
{
  static const char *const names[] = { "a", "b", "c", "d", "e", "quit" };

  for (int i = 0; i < 100000; i++)
    scan_names (names, 6);
  printf ("%u\n", checksum);
  return 0;
}
