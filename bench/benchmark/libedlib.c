/* Usage: program FILE LENGTH...
   The two lines of FILE are a reference sequence and a mutated copy.  Divide
   the copy into reads of each LENGTH, align each with its region of the
   reference, and print the alignments.  */

#include "driver.h"
#include "edlib.h"

/* The number of bases on each side of a read's position that are searched.  */
#define MARGIN 2000

static void
align_read (const char *read, int length, const char *region)
{
  EdlibAlignResult result = edlibAlign (
      read, length, region, length + 2 * MARGIN,
      edlibNewAlignConfig (-1, EDLIB_MODE_HW, EDLIB_TASK_PATH, NULL, 0));
  CHECK (result.status == EDLIB_STATUS_OK);

  char *cigar = edlibAlignmentToCigar (
      result.alignment, result.alignmentLength, EDLIB_CIGAR_EXTENDED);
  printf ("%d %d %s\n", result.editDistance, result.startLocations[0], cigar);
  free (cigar);
  edlibFreeAlignResult (result);
}

int
main (int argc, char **argv)
{
  size_t size;
  char *reference = read_file (argv[1], &size);
  int reference_length = (int)strcspn (reference, "\n");
  const char *copy = reference + reference_length + 1;

  CHECK (size > 2UL * reference_length - MARGIN);
  for (int i = 2; i < argc; i++)
    for (int length = atoi (argv[i]), start = MARGIN;
         start + length + MARGIN <= reference_length; start += length)
      align_read (copy + start, length, reference + start - MARGIN);
  free (reference);
  return 0;
}
