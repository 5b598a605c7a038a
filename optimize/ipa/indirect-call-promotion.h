/* Planning of indirect call promotion: comparing the called pointer with a
   likely target, and calling that target directly.  */

#ifndef SP_OPTIMIZE_IPA_INDIRECT_CALL_PROMOTION_H
#define SP_OPTIMIZE_IPA_INDIRECT_CALL_PROMOTION_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"

/* What the compiler knows about one target of an indirect call.  */
struct sp_target_info
{
  /* Why the target cannot be inlined at the call, or null.  */
  const char *failure_message;

  bool at_link; /* Only the LTO link will have the body of the target.  */
  int size;     /* Size of the body, or 0 if AT_LINK.  */
};

/* Return the information about TARGET.  DATA is the caller's pointer.  */
typedef struct sp_target_info
sp_target_info_callback (const struct sp_likely_target *target,
                         const void *data);

struct sp_promotion
{
  const struct sp_likely_target *target;

  /* The probability of TARGET, given that the earlier comparisons at the same
     call have failed.  */
  double probability;

  bool at_link; /* The LTO link performs the promotion.  */

  /* If the comparison fails, the rest of the innermost loop runs in a copy
     that has only the indirect call.  */
  bool has_fallback_loop;

  struct sp_failure_reason failure;
};

struct sp_promotion_plan
{
  struct sp_promotion *promotions; /* In the order of application.  */
  int n_promotions;
};

/* Plan the promotion of the hot indirect calls of GRAPH, within a budget of
   GROWTH percent.  GET_TARGET_INFO is called with DATA for each target that is
   frequent enough.  The caller frees the array of promotions.  */
struct sp_promotion_plan sp_plan_promotions (
    const struct sp_graph *graph, const struct sp_function_profile *profile,
    int growth, sp_target_info_callback *get_target_info, const void *data);

#endif
