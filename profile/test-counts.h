/* The counts of a test suite, which `staticprof record --tests' writes.

   A function's test record is separate from its workload record, so a merge
   only sums records of the same kind.  Which of the two is used is decided
   when the profile is prepared.  */

#ifndef SP_PROFILE_TEST_COUNTS_H
#define SP_PROFILE_TEST_COUNTS_H

#include "profile/profile.h"

/* Keep only the best evidence about each function in the canonical PROFILE,
   and convert the weighted counts of its test records to effective
   executions.  PROFILE must have no wide count.  */
bool sp_prepare_test_records (struct sp_profile *profile,
                              struct sp_error *error);

/* Return true if PROFILE has counts from a run that was not a test.  */
static inline bool
sp_has_workload_p (const struct sp_profile *profile)
{
  return profile->runs > profile->test_runs || profile->max_count > 0;
}

#endif
