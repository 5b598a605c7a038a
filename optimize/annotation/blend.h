/* Blending of weak evidence, the counts of a test suite or of a thin workload,
   with a predicted function profile.  */

#ifndef SP_OPTIMIZE_ANNOTATION_BLEND_H
#define SP_OPTIMIZE_ANNOTATION_BLEND_H

#include "ir/function-profile.h"
#include "profile/profile.h"

/* The constants of the blend.  blend.c has the equations.  */
struct sp_blend_constants
{
  /* The odds of the prediction against the counts of a branch, multiplied by
     its executions; multiplied by the processes; and regardless of both.  */
  double execution_odds, process_odds, min_odds;

  double min_executions;        /* Below this, counts are ignored.  */
  double max_error_probability; /* Unless the prediction is higher.  */
};

/* The values that `make blend' has fitted.  */
extern const struct sp_blend_constants sp_fitted_blend_constants;

enum sp_blend_result
{
  SP_BLEND_UNCHANGED, /* Too few executions: the prediction is intact.  */
  SP_BLEND_CORRECTED, /* Its hotness is still only a prediction.  */
  SP_BLEND_HOT        /* The function was measured to be hot.  */
};

/* The counts of one function, and their origin.  */
struct sp_weak_evidence
{
  const struct sp_record *record;   /* Exact or stale-matched.  */
  const struct sp_profile *profile; /* The prepared profile that has it.  */

  /* True if a hot function is likely to be inlined into this one, and has no
     other caller.  */
  bool absorbs_hot_callee;
};

/* Return true if RECORD of the prepared PROFILE may only correct the
   prediction, by sp_blend_counts, instead of replacing it.  */
bool sp_weak_evidence_p (const struct sp_profile *profile,
                         const struct sp_record *record);

/* Correct PREDICTION, the predicted profile of GRAPH, with EVIDENCE.  */
enum sp_blend_result
sp_blend_counts (struct sp_function_profile *prediction,
                 const struct sp_graph *graph,
                 const struct sp_weak_evidence *evidence,
                 const struct sp_blend_constants *constants);

#endif
