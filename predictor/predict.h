/* Estimation of a function's profile from a model, from hints and from
   measured counts.  This is the plugin's entry point to the predictor.  */

#ifndef SP_PREDICTOR_PREDICT_H
#define SP_PREDICTOR_PREDICT_H

#include "ir/function-profile.h"
#include "predictor/features/callee-summaries.h"
#include "predictor/model.h"
#include "profile/record.h"

/* Return the profile that MODEL predicts for GRAPH, updated with the counts in
   RECORD unless that is null.  HOT_THRESHOLD is the count in RECORD that has
   the hotness 1.  Add GRAPH's summary to CALLEES.  */
struct sp_function_profile
sp_estimate_profile (const struct sp_graph *graph,
                     const struct sp_model *model,
                     struct sp_callee_summaries *callees,
                     const struct sp_record *record, double hot_threshold);

/* Return true if MODEL should predict functions again after inlining.  */
bool sp_predicts_after_inlining_p (const struct sp_model *model);

/* Blend the probabilities in PROFILE with MODEL's prediction for GRAPH, a
   function after inlining, and recompute the frequencies.  */
void sp_refine_profile (struct sp_function_profile *profile,
                        const struct sp_graph *graph,
                        const struct sp_model *model);

#endif
