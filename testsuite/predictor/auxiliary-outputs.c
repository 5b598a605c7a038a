/* The network predicts hotness, trip counts and confidence.  Transformations
   that grow the code are enabled only in functions that may be hot.

   Variants: c | c++

   $ dump_early_stage +model=gnn -fopt-info-note=remarks $src >dump
   $ assert_match remarks 'weights for .*filter_row.*which is hot' \
       'vectorize enabled for .*filter_row'
   $ assert_match remarks 'weights for .*print_usage'
   $ assert_no_match remarks 'print_usage.*which is hot|enabled for .*print_usage'
   $ get_trips () { sed -n "s/^  line $1: loop of \(.*\) trips/\1/p" dump; }
   $ assert_in_range $(get_trips 22) 16 200
   $ assert_in_range $(get_trips 29) 1 8
   $ assert_match dump 'line 42: true [0-9]\..*confidence ([89][0-9]|100)%'  */

#include <stdio.h>
#include <stdlib.h>

void
filter_row (unsigned char *out, const unsigned char *in, int width)
{
  for (int x = 0; x < width; x++)
    out[x] = (in[x] + 2 * in[x + 1] + in[x + 2]) >> 2;
}

const char *
skip_spaces (const char *p)
{
  while (*p == ' ')
    p++;
  return p;
}

extern int verbose;

void
print_usage (const char *program)
{
  FILE *file = fopen (program, "r");

  fprintf (stderr, "Usage: %s [options] file\n", program);
  if (file == NULL)
    perror ("cannot open the help file");
  else if (verbose) /* NOLINT(clang-analyzer-unix.Stream): never run.  */
    fprintf (stderr, "Report bugs to the maintainer.\n");
}
