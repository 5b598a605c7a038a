/* Combining measured counts with a predicted function profile.  */

#ifndef SP_PROFILE_APPLY_COUNTS_H
#define SP_PROFILE_APPLY_COUNTS_H

#include "ir/function-profile.h"
#include "profile/record.h"

/* The executions that a record has or, if it is stale-matched, implies.  */
struct sp_measured_flow
{
  double *edge_counts, *block_counts;
};

/* Return the flow of RECORD.  CFG is an analyzed copy of its CFG, and PRIOR
   has the predicted probability of each edge.  */
struct sp_measured_flow sp_get_measured_flow (const struct sp_record *record,
                                              const struct sp_cfg *cfg,
                                              const double *prior);
void sp_measured_flow_free (struct sp_measured_flow *flow);

/* Return true if the counts of BLOCK's successor edges are meaningful.  Those
   of a call that may longjmp are not: no probe can determine which call took
   the abnormal edge.  */
bool sp_counts_reliable_p (const struct sp_cfg *cfg, int block);

/* Set the misprediction rates, common values and likely call targets in
   PROFILE from COUNTED_RECORD.  */
void sp_apply_value_profiles (struct sp_function_profile *profile,
                              const struct sp_graph *graph,
                              const struct sp_record *counted_record);

/* Update the probabilities in PROFILE with the exact or stale-matched counts
   in RECORD, and set the other members of PROFILE.  The record's
   function must have executed.  HOT_THRESHOLD is the count that has the
   hotness 1.  */
void sp_apply_counts (struct sp_function_profile *profile,
                      const struct sp_graph *graph,
                      const struct sp_record *record, double hot_threshold);

#endif
