/* After the lines of an indexed file are swapped or overwritten, a lookup
   either finds all the lines of a name or fails.

   $ run_unit_test line_index_lookup  */

#include "testsuite/lib/unit.h"

#include "profile/file/line-index.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

enum
{
  N_LINES = 1000,
  LINES_PER_NAME = 4
};

/* Return the text of an indexed file whose function names are the even
   numbers, and set *SIZE to its length.  */
static char *
create_indexed_text (size_t *size)
{
  char *lines[N_LINES], *text;
  FILE *stream = open_memstream (&text, size);

  for (int i = 0; i < N_LINES; i++)
    lines[i] = sp_format ("{\"name\":\"%03d\",\"unit\":\"%d\",\"edges\":\"\"}",
                          i / LINES_PER_NAME * 2, i % LINES_PER_NAME);
  sp_write_indexed_lines (stream, json_pack ("{s:i}", "version", 1), lines,
                          N_LINES);
  fclose (stream);
  for (int i = 0; i < N_LINES; i++)
    free (lines[i]);
  return text;
}

static void
swap_bytes (char *a, char *b, size_t length)
{
  for (size_t i = 0; i < length; i++)
    {
      char saved = a[i];
      a[i] = b[i];
      b[i] = saved;
    }
}

UNIT_TEST (line_index_lookup, 200)
{
  struct sp_file file = {};
  char *text = create_indexed_text (&file.size),
       *body = strchr (text, '\n') + 1;
  size_t length = strchr (body, '\n') + 1 - body;
  int n_swaps = random_below (3) * random_below (50);
  bool overwritten = random_below (4) == 0;

  file.data = text;
  for (int i = 0; i < n_swaps; i++)
    swap_bytes (body + length * random_below (N_LINES),
                body + length * random_below (N_LINES), length);
  for (int i = 0; overwritten && i < 50; i++)
    body[random_below (N_LINES * length - 1)] = "\n\"\\0"[random_below (5)];
  CHECK (sp_file_indexed_p (&file));

  for (int n = 0; n <= 2 * N_LINES / LINES_PER_NAME; n++)
    {
      char *name = sp_format ("%03d", n);
      bool present = n % 2 == 0 && n < 2 * N_LINES / LINES_PER_NAME;
      struct sp_span lines;

      if (sp_look_up_lines (&file, name, &lines))
        CHECK (overwritten
               || lines.length == (present ? LINES_PER_NAME * length : 0));
      else
        {
          CHECK (n_swaps > 0 || overwritten);
          mark_case_relevant ();
        }
      free (name);
    }
  free (text);
}
