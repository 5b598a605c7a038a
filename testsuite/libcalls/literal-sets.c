/* strchr and strspn with a literal set get a table lookup.  The results are
   those of the C library for every byte, and strspn reads no byte past its
   span.

   Variants: c | c++

   $ record_profile run.prof $src
   $ compile_with_plugin -Wall -Werror +profile=run.prof -fopt-info-optimized=info $src -o out
   $ assert_match info ":$(get_marked_line Span):.*first in strspn, to a depth of 2"
   $ assert_match_count 1 info 'first in strchr'
   $ ./out  */

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const char operators[] = "+-\377+*";
static const char *volatile variable_set = operators;

__attribute__ ((noipa)) const char *
find_operator (int byte)
{
  return strchr (operators, byte);
}

__attribute__ ((noipa)) size_t
skip_operators (const char *text)
{
  return strspn (text, operators); /* Span.  */
}

int
main (void)
{
  size_t page_size = sysconf (_SC_PAGESIZE);
  char *pages = (char *)mmap (NULL, 2 * page_size, PROT_READ | PROT_WRITE,
                              MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  char *end = pages + page_size;

  mprotect (end, page_size, PROT_NONE);
  for (int first = -256; first < 512; first++)
    for (int second = 0; second < 256; second++)
      {
        char *text = end - 1 - second % 4;

        end[-4] = '*', end[-3] = (char)first, end[-2] = (char)second;
        if (find_operator (first) != strchr (variable_set, first)
            || skip_operators (text) != strspn (text, variable_set))
          abort ();
      }
  return 0;
}
