/* Derive the threshold of a thin workload in optimize/annotation/blend.c.
   Each argument is the directory of a corpus package.

   The corpus has only realistic workloads, so none of them may count as thin.
   The threshold is the least fraction of hot edges among them, rounded down to
   a whole percent.  */

#include "profile/file/load-save.h"
#include "support/memory.h"

#include <error.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Return the percentage of hot edges in the workload of the package in
   DIRECTORY.  */
static double
get_hot_percentage (const char *directory)
{
  char *path = sp_format ("%s/measured.prof", directory);
  struct sp_profile workload = {};

  sp_load_profile (&workload, path);

  int64_t fraction = sp_get_hot_edge_fraction (&workload);
  sp_profile_free (&workload);
  free (path);
  return 100 * (double)fraction / SP_PROB_BASE;
}

int
main (int argc, char **argv)
{
  double min_percentage = 100;

  if (argc == 1)
    error (EXIT_FAILURE, 0, "usage: thin-threshold PACKAGE-DIRECTORY...");
  puts ("package\thot edges, %");
  for (int i = 1; i < argc; i++)
    {
      double percentage = get_hot_percentage (argv[i]);

      printf ("%s\t%.1f\n", basename (argv[i]), percentage);
      min_percentage = SP_MIN (min_percentage, percentage);
    }
  printf ("# threshold: %g%%\n", floor (min_percentage));
  return EXIT_SUCCESS;
}
