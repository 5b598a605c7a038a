/* Which functions test the guards of their direct calls only once, on
   entry.  */

#ifndef SP_OPTIMIZE_IPA_GUARD_HOISTING_H
#define SP_OPTIMIZE_IPA_GUARD_HOISTING_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"

struct sp_guard_hoisting_plan
{
  struct sp_failure_reason failure;

  /* Indexed by block: whether the version without guards has a copy of it.
     The caller frees this.  */
  bool *is_copied;
};

/* Plan for GRAPH under growth=GROWTH_PERCENT.  IS_GUARD is true for the blocks
   that end in a guard, whose false edge leads to the call through the PLT.  */
struct sp_guard_hoisting_plan
sp_plan_guard_hoisting (const struct sp_graph *graph,
                        const struct sp_function_profile *profile,
                        const bool *is_guard, int growth_percent);

#endif
