/* Usage: program FILE LANGUAGE...
   Print the line breaks and the word boundaries of FILE in each LANGUAGE.  */

#include "driver.h"
#include "linebreak.h"
#include "wordbreak.h"

int
main (int argc, char **argv)
{
  size_t size;
  utf8_t *text = (utf8_t *)read_file (argv[1], &size);
  char *breaks = malloc (size);

  CHECK (breaks);
  init_linebreak ();
  init_wordbreak ();
  for (int i = 2; i < argc; i++)
    {
      set_linebreaks_utf8 (text, size, argv[i], breaks);
      fwrite (breaks, 1, size, stdout);
      set_wordbreaks_utf8 (text, size, argv[i], breaks);
      fwrite (breaks, 1, size, stdout);
    }
  free (breaks);
  free (text);
  return 0;
}
