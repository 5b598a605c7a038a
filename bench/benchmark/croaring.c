/* Usage: program SEED ROW_COUNT QUERY_COUNT
   Generate sparse, dense and clustered sets of rows, and print the results of
   random Boolean queries on them.  */

#include "driver.h"
#include "roaring/roaring.h"

#define SET_COUNT 96

static roaring_bitmap_t *
generate_set (uint32_t row_count, int mean_gap, int max_run_length)
{
  roaring_bitmap_t *set = roaring_bitmap_create ();

  for (uint32_t row = 0; row < row_count;
       row += 1 + lrand48 () % (2L * mean_gap))
    for (long length = 1 + lrand48 () % max_run_length; length > 0; length--)
      roaring_bitmap_add (set, row++);
  roaring_bitmap_run_optimize (set);
  return set;
}

static bool
add_to_checksum (uint32_t row, void *checksum)
{
  *(uint64_t *)checksum += row;
  return true;
}

static void
run_query (roaring_bitmap_t *const *sets, uint32_t row_count)
{
  const roaring_bitmap_t *terms[5];
  for (int i = 0; i < 5; i++)
    terms[i] = sets[lrand48 () % SET_COUNT];

  roaring_bitmap_t *either = lrand48 () % 4
                                 ? roaring_bitmap_or (terms[0], terms[1])
                                 : roaring_bitmap_xor (terms[0], terms[1]);
  roaring_bitmap_t *result = roaring_bitmap_and (either, terms[2]);
  roaring_bitmap_andnot_inplace (result, terms[3]);

  uint64_t checksum = roaring_bitmap_and_cardinality (either, terms[4]);
  roaring_iterate (result, add_to_checksum, &checksum);
  for (int i = 0; i < 200; i++)
    checksum += roaring_bitmap_contains (either, lrand48 () % row_count);
  printf ("%llu\n", (unsigned long long)checksum);
  roaring_bitmap_free (either);
  roaring_bitmap_free (result);
}

int
main (int argc, char **argv)
{
  roaring_bitmap_t *sets[SET_COUNT];

  CHECK (argc == 4);
  srand48 (atoi (argv[1]));
  uint32_t row_count = atoi (argv[2]);
  for (int i = 0; i < SET_COUNT; i++)
    sets[i] = i % 4 == 3 ? generate_set (row_count, 40 * i, 300)
                         : generate_set (row_count, 4 + i * i / 8, 1);
  for (int remaining = atoi (argv[3]); remaining > 0; remaining--)
    run_query (sets, row_count);
  return 0;
}
