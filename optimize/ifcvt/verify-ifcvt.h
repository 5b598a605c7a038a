/* The verifiers for if-conversion regions and select plans.  */

#ifndef SP_OPTIMIZE_IFCVT_VERIFY_IFCVT_H
#define SP_OPTIMIZE_IFCVT_VERIFY_IFCVT_H

#include "optimize/ifcvt/regions.h"
#include "optimize/ifcvt/select-to-branch.h"
#include "support/error.h"

/* Return true if REGION of GRAPH is safe to if-convert, whether or not that is
   profitable.  Otherwise set ERROR and return false.  */
bool sp_verify_ifcvt_region (const struct sp_graph *graph,
                             const struct sp_ifcvt_region *region,
                             struct sp_error *error);

/* Likewise, return true if PLAN is safe to apply.  */
bool sp_verify_select_plan (const struct sp_graph *graph,
                            const struct sp_select_plan *plan,
                            struct sp_error *error);

#endif
