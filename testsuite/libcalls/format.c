/* Hot calls of the printf family with a simple format are expanded inline.
   Their output, their result, errno and the stream's orientation are those of
   the C library, and the check of _FORTIFY_SOURCE remains.

   Variants: -D_FORTIFY_SOURCE=2 | c++ -fPIC

   $ compile_baseline -w $src -o expected
   $ ./expected edge-cases >expected.out
   $ record_profile run.prof -w $src
   $ compile_with_plugin +profile=run.prof -g -fcompare-debug -w -fopt-info-optimized-missed=info $src -o out
   $ for name in sprintf snprintf printf fprintf; do assert_match info "format of $name expanded"; done
   $ assert_match info 'fwrite cannot supply the result' 'specification is not supported'
   $ ./out edge-cases >actual.out
   $ assert_files_equal expected.out actual.out
   $ assert_exit_status 134 ./out edge-cases overflow
   $ assert_match stderr 'buffer overflow detected'
   $ compile_with_plugin +profile=run.prof +skip=format -w -fopt-info-all=skipped -S $src
   $ assert_no_match skipped 'format of'  */

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

static char buffer[400];

__attribute__ ((noipa)) int
format_numbers (size_t size, int small, long large)
{
  return snprintf (buffer, size, "%d%%%05d|%-4lx|%21ld", small, small, large,
                   large);
}

__attribute__ ((noipa)) int
format_text (char *output, size_t object_size, const char *text, int byte)
{
  return __builtin___sprintf_chk (output, 0, object_size, "%s%3c", text, byte);
}

/* Unless it is fortified, this needs no fallback.  */
__attribute__ ((noipa)) int
format_unguarded (int value)
{
  return sprintf (buffer, "<%i>", value);
}

__attribute__ ((noipa)) void
print_text (FILE *stream, const char *first, const char *second)
{
  fprintf (stream, "%s%s", first, second);
}

__attribute__ ((noipa)) void
print_line (const char *text, unsigned value)
{
  printf ("%-5s %o\n", text, value);
}

__attribute__ ((noipa)) int
print_unsupported (FILE *stream, int value)
{
  sprintf (buffer, "%'d", value);
  return fprintf (stream, "%d", value);
}

/* Print RESULT, errno and the whole buffer, and then fill that.  */
static void
print_buffer (int result)
{
  printf ("%d %d ", result, errno);
  fwrite (buffer, 1, sizeof buffer, stdout);
  memset (buffer, '#', sizeof buffer);
}

static void
print_edge_cases (void)
{
  static const long values[]
      = { 0, -1, 9, 10, -9999, 99999, INT_MIN, INT_MAX, LONG_MIN, LONG_MAX };
  static char long_text[300];

  errno = EDOM;
  for (size_t size = 0; size < 66; size++)
    for (int i = 0; i < 10; i++)
      print_buffer (format_numbers (size, (int)values[i], values[i]));
  print_buffer (format_unguarded (INT_MIN));
  print_buffer (format_text (buffer, -1, NULL, 0));
  print_buffer (format_text (buffer, 8, "four", 0x141));
  print_buffer (
      format_text (strcpy (buffer, "appended") + 2, -1, buffer + 4, '!'));
  for (int length = 250; length < 260; length++)
    print_text (stdout, (char *)memset (long_text, 'x', length), "\n");

  /* Even empty output orients a stream, and a wide stream gets none.  */
  for (int orientation = 0; orientation < 2; orientation++)
    {
      FILE *stream = tmpfile ();

      fwide (stream, orientation);
      print_text (stream, "", orientation ? "text" : "");
      printf ("%d %ld\n", fwide (stream, 0), ftell (stream));
    }

  errno = 0;
  print_text (stdin, "read", "only");
  printf ("%d %d\n", errno, ferror (stdin));
}

int
main (int argc, char **argv)
{
  FILE *null_stream = fopen ("/dev/null", "w");

  if (!null_stream)
    return 1;
  if (argc > 2)
    format_text (buffer, 7, "four", argv[2][0]);
  if (argc > 1)
    print_edge_cases ();
  for (int i = 0; i < 5000; i++)
    {
      format_numbers (sizeof buffer, i, -i);
      format_text (buffer, sizeof buffer, "text", i);
      format_unguarded (i);
      print_text (null_stream, "first", "second");
      print_line (&"abcdefg"[i % 8], i);
      print_unsupported (null_stream, i);
    }
  return 0;
}
