/* Block counts of both kinds preserve the order of the frequencies, and stay in
   the range that keeps GCC from overflowing or optimizing for size.

   $ run_unit_test block_count_range  */

#include "testsuite/lib/unit.h"

#include "optimize/annotation/block-counts.h"
#include "optimize/params.h"

#include <math.h>
#include <stdlib.h>

UNIT_TEST (block_count_range, 2000)
{
  enum
  {
    N_BLOCKS = 8
  };
  double frequency[N_BLOCKS] = { 1, 0 };
  double hotness = random_below (2) ? 0 : exp2 (random_below (41) - 20);

  for (int b = 2; b < N_BLOCKS; b++)
    frequency[b] = exp2 (random_below (81) - 40);

  double *counts = sp_compute_block_counts (frequency, N_BLOCKS, hotness);
  for (int b = 0; b < N_BLOCKS; b++)
    {
      CHECK (counts[b]
             >= (hotness > 0 ? sp_params.min_whole_program_count : 1));
      CHECK (counts[b] <= SP_MAX_WHOLE_PROGRAM_COUNT);
      if (hotness > 0)
        CHECK ((counts[b] >= SP_HOT_COUNT) == (frequency[b] * hotness >= 1));
      for (int other = 0; other < N_BLOCKS; other++)
        CHECK (frequency[b] > frequency[other] || counts[b] <= counts[other]);
    }
  CHECK (counts[0] >= sp_params.min_local_entry_count);
  free (counts);
  mark_case_relevant ();
}
