/* Verifiers for the plans of this directory.  They check that a plan is safe
   to apply and within its budget, not that it is profitable.  A rejected entry
   needs only valid indexes.  Each returns true, or describes the first
   violation in ERROR.  */

#ifndef SP_OPTIMIZE_LOOPS_VERIFY_LOOP_PLANS_H
#define SP_OPTIMIZE_LOOPS_VERIFY_LOOP_PLANS_H

#include "optimize/loops/hot-regions.h"
#include "optimize/loops/loops.h"
#include "optimize/loops/scalar-promotion.h"
#include "optimize/loops/versioning.h"
#include "support/error.h"

bool sp_verify_loop_plan (const struct sp_graph *graph,
                          const struct sp_loop_plan *plan,
                          struct sp_error *error);
bool sp_verify_hot_regions (const struct sp_graph *graph,
                            const struct sp_hot_regions *regions,
                            struct sp_error *error);

/* PLAN has already been charged to the budget of PROMOTER.  */
bool
sp_verify_scalar_promotion_plan (const struct sp_scalar_promoter *promoter,
                                 const struct sp_region_memory *memory,
                                 const struct sp_scalar_promotion_plan *plan,
                                 struct sp_error *error);

bool sp_verify_version_plan (const struct sp_graph *graph,
                             const struct sp_version_plan *plan,
                             struct sp_error *error);

#endif
