/* Measured lengths select the depth of an inline scan, or reject it.  Its
   result is exactly that of the C library, and it reads no byte past the one
   that decides.

   $ [[ $($CC -dumpmachine) = x86_64* ]] || skip_test 'The value of strcmp depends on the target'
   $ record_profile run.prof $src
   $ compile_with_plugin -Wall -Werror +profile=run.prof -fopt-info-optimized-missed=info $src -o out
   $ assert_line() { assert_match info ":$(get_marked_line "$1"):.* $2"; }
   $ assert_line 'Three-way' 'first in strcmp, to a depth of 1'
   $ assert_line 'Bounded' 'first in strncmp, to a depth of 3'
   $ assert_line 'Short' 'first in strlen, to a depth of 2'
   $ assert_line 'Near' 'first in memchr, to a depth of 2'
   $ assert_line 'Long' 'the measured lengths are too long'
   $ assert_line 'Secret' 'not part of a search'
   $ ./out check
   $ ./instrumented check

   The value of the result is not the difference on 32-bit x86.
   $ if baseline_supports -m32; then
   $   compile_with_plugin -m32 +model=random:1 -fopt-info-missed=m32 -S $src
   $   assert_match m32 'the value of the result depends on the C library'
   $ fi  */

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef int comparator (const char *, const char *);
static volatile int match_count;

__attribute__ ((noipa)) int
compare (const char *a, const char *b)
{
  return strcmp (a, b); /* Three-way.  */
}

__attribute__ ((noipa)) int
compare_prefix (const char *a, const char *b, size_t size)
{
  return strncmp (a, b, size); /* Bounded.  */
}

__attribute__ ((noipa)) size_t
get_length (const char *text)
{
  return strlen (text); /* Short.  */
}

__attribute__ ((noipa)) const void *
find_byte (const char *text, int byte, size_t size)
{
  return memchr (text, byte, size); /* Near.  */
}

__attribute__ ((noipa)) size_t
get_long_length (const char *text)
{
  return strlen (text); /* Long.  */
}

__attribute__ ((noipa)) void
check_password (const char *input, const char *password)
{
  if (strcmp (input, password) == 0) /* Secret.  */
    match_count = 1;
}

/* These two are used as comparison functions.  */
comparator *compare_address = compare;
int (*compare_prefix_address) (const char *, const char *, size_t)
    = compare_prefix;

/* Calls through these pointers reach the library.  */
static comparator *volatile library_strcmp = strcmp;
static int (*volatile library_strncmp) (const char *, const char *, size_t)
    = strncmp;

/* Write string number CODE, of up to four bytes, so that it ends at END.  */
static const char *
write_string (char *end, int code, size_t *length)
{
  *--end = 0;
  for (*length = 0; code > 0; code = (code - 1) / 3, ++*length)
    *--end = "a\177\377"[code % 3];
  return end;
}

static void
check_all_strings (void)
{
  size_t page_size = sysconf (_SC_PAGESIZE), length, other_length;
  char *pages = (char *)mmap (NULL, 4 * page_size, PROT_READ | PROT_WRITE,
                              MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  char *end = pages + page_size, *other_end = end + 2 * page_size;

  mprotect (end, page_size, PROT_NONE);
  mprotect (other_end, page_size, PROT_NONE);
  for (int i = 0; i < 121 * 121; i++)
    {
      const char *a = write_string (end, i % 121, &length);
      const char *b = write_string (other_end, i / 121, &other_length);
      size_t size = i % 7, index = 0;

      while (index < length && a[index] != b[0])
        index++;
      if (compare (a, b) != library_strcmp (a, b)
          || compare_prefix (a, b, size) != library_strncmp (a, b, size)
          || get_length (a) != length
          || find_byte (a, b[0], length) != (index < length ? a + index : 0))
        abort ();

      /* Arrays without a null character.  */
      memset (end - size, 'a', size);
      memset (other_end - size, 'a', size);
      if (compare_prefix (end - size, other_end - size, size)
          || find_byte (end - size, 'b', size))
        abort ();
    }
}

int
main (int argc, char **argv)
{
  if (argc > 1 && argv[1])
    check_all_strings ();
  for (int i = 0; i < 20000; i++)
    {
      compare ("left", "right");
      compare_prefix ("abc", "abd", 5);
      get_length ("x");
      find_byte ("a,b", ',', 3);
      get_long_length ("a long string");
      check_password ("guess", "password");
    }
  return 0;
}
