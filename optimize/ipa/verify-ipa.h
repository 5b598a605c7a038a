/* Verifiers for the plans of indirect call promotion and cloning by context.
   Each returns true if its plan is safe to apply, whether or not it is
   profitable.  Otherwise it sets ERROR and returns false.  */

#ifndef SP_OPTIMIZE_IPA_VERIFY_IPA_H
#define SP_OPTIMIZE_IPA_VERIFY_IPA_H

#include "optimize/ipa/context-clones.h"
#include "optimize/ipa/indirect-call-promotion.h"
#include "support/error.h"

bool sp_verify_promotion_plan (const struct sp_graph *graph,
                               const struct sp_promotion_plan *plan,
                               struct sp_error *error);

/* PLAN must have been through sp_distribute_clone_counts.  */
bool sp_verify_clone_plan (const struct sp_call_graph *call_graph,
                           const struct sp_clone_plan *plan,
                           struct sp_error *error);

#endif
