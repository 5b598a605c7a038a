/* Profile inference: from the partial counts of a stale profile to counts and
   frequencies that conserve flow.  */

#ifndef SP_PROFILE_STALE_INFERENCE_H
#define SP_PROFILE_STALE_INFERENCE_H

#include "ir/function-profile.h"
#include "profile/record.h"

/* Fill COUNTS, by edge, and BLOCK_COUNTS, by block, with the counts that the
   stale-matched RECORD has or implies, and with zero elsewhere.  The remainder
   of a block's count is divided among its unknown edges in proportion to their
   PRIOR probabilities.  */
void sp_infer_counts (const struct sp_record *record, const double *prior,
                      double *counts, double *block_counts);

/* Adjust the loop exit probabilities in PROFILE to agree with the measured
   trip counts, and return a new array of the resulting block frequencies.
   KNOWN has each block's measured frequency, or 0.  */
double *sp_infer_frequencies (struct sp_function_profile *profile,
                              const struct sp_cfg *cfg, const double *known);

#endif
