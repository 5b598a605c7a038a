/* For each pattern on standard input, count its matches in the files named as
   arguments.  */

#include "driver.h"
#include "oniguruma.h"

static void
count_matches (regex_t *regex, const char *name)
{
  size_t size;
  UChar *text = (UChar *)read_file (name, &size), *end = text + size;
  OnigRegion *region = onig_region_new ();
  long count = 0, length = 0;

  for (UChar *at = text;
       onig_search (regex, text, end, at, end, region, ONIG_OPTION_NONE) >= 0;
       at = text + region->end[0])
    {
      CHECK (region->end[0] > region->beg[0]);
      count++;
      length += region->end[0] - region->beg[0];
    }
  printf ("%s: %ld matches, %ld bytes\n", name, count, length);
  onig_region_free (region, 1);
  free (text);
}

int
main (int argc, char **argv)
{
  OnigEncoding encoding = ONIG_ENCODING_UTF8;
  char line[256];

  onig_initialize (&encoding, 1);
  while (fgets (line, sizeof line, stdin))
    {
      regex_t *regex;
      OnigErrorInfo info;
      UChar *pattern = (UChar *)line;
      CHECK (onig_new (&regex, pattern, pattern + strcspn (line, "\n"),
                       ONIG_OPTION_NONE, encoding, ONIG_SYNTAX_RUBY, &info)
             == ONIG_NORMAL);
      for (int i = 1; i < argc; i++)
        count_matches (regex, argv[i]);
      onig_free (regex);
    }
  return 0;
}
