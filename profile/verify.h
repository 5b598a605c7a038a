/* Verifiers for profiles and their records.  ir/verify.h describes the
   conventions.  */

#ifndef SP_PROFILE_VERIFY_H
#define SP_PROFILE_VERIFY_H

#include "ir/verify.h"
#include "profile/profile.h"

/* Verify PROFILE and its records, after sp_profile_prepare.  */
bool sp_verify_profile (const struct sp_profile *profile,
                        struct sp_error *error);

/* Verify that RECORD, which may be null, has valid counts for GRAPH.  */
bool sp_verify_counts (const struct sp_graph *graph,
                       const struct sp_record *record, struct sp_error *error);

#endif
