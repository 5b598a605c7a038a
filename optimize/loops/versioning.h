/* Choose the loops and functions to version for the most common values of an
   invariant.  Regions are as in invariants.h.  */

#ifndef SP_OPTIMIZE_LOOPS_VERSIONING_H
#define SP_OPTIMIZE_LOOPS_VERSIONING_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"
#include "optimize/loops/invariants.h"

#include <stdint.h>

/* A copy of a region that runs if INVARIANT equals CONSTANT.  */
struct sp_version
{
  struct sp_invariant invariant;
  int64_t constant;
  double fraction; /* Of all entries of the region.  */

  /* The probability of its test, given that the tests of the region's earlier
     versions have failed.  */
  double probability;

  struct sp_failure_reason failure;
};

/* The accepted versions of one region are adjacent, and the regions of
   accepted versions are otherwise disjoint.  */
struct sp_version_plan
{
  struct sp_version *versions; /* The caller frees it.  */
  int n_versions;
};

/* Check that INVARIANT can be tested on entry to its region, as far as that
   depends on facts that the graph lacks.  */
typedef struct sp_failure_reason
sp_invariant_check_callback (const struct sp_invariant *invariant,
                             const void *context);

/* Plan versions for the values in PROFILE->invariants, with size limits that
   GROWTH scales.  CONTEXT is passed to CHECK_INVARIANT.  */
struct sp_version_plan
sp_plan_versions (const struct sp_graph *graph,
                  const struct sp_function_profile *profile, int growth,
                  sp_invariant_check_callback *check_invariant,
                  const void *context);

/* Return a new array, indexed by block, that is true for the blocks that a
   version of REGION duplicates.  A version of a function omits the rare
   blocks, and continues in the original instead.  */
bool *sp_get_versioned_blocks (const struct sp_graph *graph,
                               const struct sp_function_profile *profile,
                               int region);

#endif
