/* The sum of a function's counts over the processes of a test suite, weighted
   so that no process dominates.  */

#ifndef SP_INSTRUMENT_TEST_SUITE_WEIGHTING_H
#define SP_INSTRUMENT_TEST_SUITE_WEIGHTING_H

#include "instrument/unit-metadata.h"

/* The weighted sums of one function.  Initialize it to zero.  */
struct sp_test_totals
{
  int64_t runs;     /* The number of processes that executed it.  */
  double *counters; /* By counter, without the slots; null if RUNS is 0.  */
  struct sp_record call_targets; /* Only its targets are used.  */

  /* The function's paths, weighted like COUNTERS and weighted for hotness.  */
  double weighted_paths, effective_paths;
};

/* Return the number of acyclic paths that FUNCTION has executed, according to
   its COUNTERS.  */
double sp_count_paths (const struct sp_function_metadata *function,
                       const int64_t *counters);

/* Add one process to TOTALS: the COUNTERS of FUNCTION, and the call targets in
   its record.  Remove the targets, contexts and phases from that record.
   MAX_PATHS is the maximum of sp_count_paths in the process.  */
void sp_add_test_process (struct sp_test_totals *totals,
                          struct sp_function_metadata *function,
                          const int64_t *counters, double max_paths);

/* Make the record of FUNCTION a test record with the counts in TOTALS, and
   free TOTALS.  Return the inconsistency of the counts, as for
   sp_reconstruct_counts.  */
int64_t sp_finish_test_record (struct sp_function_metadata *function,
                               struct sp_test_totals *totals);

#endif
